"""Model-labelled wordings, and the command that fits the classifier to them."""
