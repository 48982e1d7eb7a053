"""What things are: the recipe, the alphabet, the Arrow batch and the run record."""

from .alphabet import Sign
from .batch import VALIDATION_START, to_arrays, to_numpy
from .errors import InputError
from .names import SignNames
from .recipe import Recipe
from .recipe_files import builtin_recipes

__all__ = [
    "VALIDATION_START",
    "InputError",
    "Recipe",
    "Sign",
    "SignNames",
    "builtin_recipes",
    "to_arrays",
    "to_numpy",
]
