from .generator import Generator as Generator
from .kernels.canvas import Canvas as Canvas
from .stages.plugins import UserStage as UserStage
