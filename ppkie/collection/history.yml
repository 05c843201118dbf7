# Fitted by tools/fit_history_gain.py on documents whose owners or sellers the networks had not seen.
{confidence: 1.389, base: -0.08, name_doubt: 1.026, other_fields: 0.486, no_tax: -1.196,
  renamed_by_one_mark: -0.723}
