"""What a node predicts and what a split gains. `criterion.py` says what each rule must provide."""
