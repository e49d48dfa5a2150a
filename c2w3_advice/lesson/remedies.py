"""What the lectures advise for each fault."""

REMEDIES = {
    "high bias": ["more features", "polynomial features", "a smaller λ", "a larger network"],
    "high variance": ["more examples", "fewer features", "a larger λ"],
}
