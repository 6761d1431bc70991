import os

# scikit-learn skips one of its estimator checks unless this is set before SciPy is imported.
os.environ["SCIPY_ARRAY_API"] = "1"
