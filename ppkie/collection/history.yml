# Not fitted yet: these leave the confidence as it is.
confidence: 1.0
