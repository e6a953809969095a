"""What every game's review has: findings, grades, skill and luck. docs/coach-method.md explains them."""
