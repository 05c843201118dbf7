# The first of the shipped model's two rounds: the layout head on every labelled source.
# It labels the unlabelled photos for receipt.yml.
_BASE_: _base_/layout.yml

Global:
  class_path: train_data/wildreceipt/class_list.txt
  epoch_num: 20

Train:
  dataset:
    name: MixedDataSet
    parts:
      wildreceipt:
        label_file_list: [train_data/wildreceipt/train.txt]
        ocr_ratio: 1
      generated:
        name: GeneratedReceipts
        count: 3000
        ratio: 0.06
      sroie:
        label_file_list: [train_data/sroie]
        ratio_list: 0.2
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
        ratio_list: 0.1
        class_map:
          menu.nm: Prod_item_value
          menu.sub.nm: Prod_item_value
          menu.cnt: Prod_quantity_value
          menu.sub.cnt: Prod_quantity_value
          menu.price: Prod_price_value
          menu.sub.price: Prod_price_value
          menu.unitprice: Others
          sub_total.subtotal_price: [Subtotal_key, Subtotal_value]
          sub_total.tax_price: [Tax_key, Tax_value]
          sub_total.discount_price: Others
          sub_total.service_price: Others
          total.total_price: [Total_key, Total_value]
          total.cashprice: Others
          total.changeprice: Others
          "*": null

Eval:
  dataset:
    label_file_list: [train_data/wildreceipt/val.txt]
