"""The load benchmark. Run it from the top of the checkout: python -m benchmarks.load --help"""
