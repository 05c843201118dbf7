# The first of the shipped model's two rounds: generated documents, and the real receipts whose boxes are labelled.
_BASE_: _base_/layout.yml

Global:
  class_path: configs/kie/_base_/purchase_classes.txt
  epoch_num: 24
  eval_epoch_step: 1000

Architecture:
  Head: {page_kinds: true, unbookable_kinds: true}

Schema: {kind: purchase}

Metric:
  # Those that WildReceipt labels.
  scored_classes: [Store_name_value, Store_addr_value, Tel_value, Date_value, Time_value, Prod_item_value,
    Prod_quantity_value, Prod_price_value, Subtotal_value, Tax_value, Tips_value, Total_value]

Train:
  dataset:
    name: MixedDataSet
    transforms:
      - RandomGeometry:
      - RandomRegroup: {join: 0.4}
      - RandomText: {scramble: 0.08}
      - LayoutRelations:
      - TextFeatures: {use_case: true}
      - WorldKnowledge:
      - ClassTargets:
    parts:
      slips: {name: GeneratedPurchases, count: 8000, ratio: 0.075}
      paper: {name: GeneratedPurchases, paper: true, count: 8000, ratio: 0.075}
      wildreceipt:
        label_file_list: [train_data/wildreceipt/train.txt]
        ratio_list: 0.5
        ocr_ratio: 0.8
        kinds: [receipt, invoice, card_slip]
        class_map:
          # WildReceipt has no class for what only we know.
          Others: [Others, Invoice_no_value, Invoice_no_key, Order_no_value, Order_no_key, Amount_due_value,
            Amount_due_key, Tax_id_value, Tax_id_key, Tax_rate_value, Tax_net_value, Tax_gross_value,
            Prod_unit_price_value, Prod_discount_value, Paid_value]
      sroie:
        label_file_list: [train_data/sroie]
        ratio_list: 0.2
        kinds: [receipt, invoice]
        # The scans that are scored, and two repeats of them.
        leave_out: [
          "003", "004", "007", "019", "029", "030", "033", "036", "045", "049", "050", "053", "062", "063",
          "067", "074", "075", "076", "161", "163", "236", "275", "326", "387", "395", "402", "407", "409",
          "414", "547", "583", "589", "592", "595", "598", "599", "602", "617", "618", "622", "624", "625"]
        # SROIE labels four fields, so its other boxes may be of any other class.
        class_map:
          company: Store_name_value
          address: Store_addr_value
          date: Date_value
          total: Total_value
          other: {except: [Store_name_value, Store_addr_value, Date_value, Total_value, Ignore]}
      cord:
        label_file_list: [train_data/cord_r/data.train.txt]
        ratio_list: 0.06
        kinds: [receipt]
        class_map:
          menu.nm: Prod_item_value
          menu.sub.nm: Prod_item_value
          menu.cnt: Prod_quantity_value
          menu.sub.cnt: Prod_quantity_value
          menu.price: Prod_price_value
          menu.sub.price: Prod_price_value
          menu.unitprice: Prod_unit_price_value
          sub_total.subtotal_price: [Subtotal_key, Subtotal_value]
          sub_total.tax_price: [Tax_key, Tax_value]
          sub_total.discount_price: Others
          sub_total.service_price: Others
          total.total_price: [Total_key, Total_value]
          total.cashprice: [Paid_value, Others]
          total.changeprice: Others
          "*": null

Eval:
  dataset:
    label_file_list: [train_data/wildreceipt/val.txt]
