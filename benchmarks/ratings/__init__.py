"""The figures behind the rating. Run each part from the top of the checkout: python -m benchmarks.ratings.fit"""
