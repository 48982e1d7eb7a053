"""The part of a recipe that says how a model is trained."""

from typing import Literal

from pydantic import ConfigDict, Field

from .batch import MAX_SAMPLES
from .fields import Section, file, section


class Perceptual(Section):
    """A restorer's further loss: how unlike the clean page its own looks to a trained network."""

    weight: float = Field(default=0, ge=0, le=100, description="0 is off. Try 0.1.")
    model: str = Field(default="resnet18", description="A timm model, such as `vgg19`.")
    weights: str | None = file(None, "A file of its weights, in place of timm's.")


class Training(Section):
    """How `train` fits a model. Nothing here changes a sample."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    task: Literal["classify", "segment", "restore", "habits"] = Field(
        default="classify",
        description="Name the class, tell a letter's pixels from the ground, give a page's "
        "`clean` picture and `mask`, or measure the scribe's `hand` and `stylus`.",
    )
    model: str = Field(
        default="glyphnet",
        description="`glyphnet`; any timm name; one of the Deep Aramaic paper's: `ResNet152V2`, "
        "`ResNet50V2`, `InceptionV3`, `EfficientNetV2B0`; `amoebanet_a`, or another size of it "
        "such as `amoebanet_a_n6_f32`; or `genetic`, with `links`.",
    )
    links: str | None = Field(
        default=None,
        pattern=r"^[01|-]{1,400}$",
        description="Of a `genetic` model, as in `1-01|0-11-101`: bars between stages, and for "
        "each node from the second on, which earlier ones it reads.",
    )
    activation: Literal["own", "relu", "leaky_relu", "silu", "gelu"] = Field(
        default="own", description="Takes the place of the model's own activations."
    )
    head: Literal["own", "dropout", "hidden", "normed"] = Field(
        default="own",
        description="What comes before the last layer: dropout, a hidden layer, or batch norm.",
    )
    pretrained: bool = Field(default=False, description="Start from timm's published weights.")
    weights: str | None = file(None, "Start from this file of weights for the timm model instead.")
    samples: int = Field(default=100_000, ge=2, le=MAX_SAMPLES, description="Size of the dataset.")
    validation_samples: int | None = Field(
        default=None,
        ge=2,
        le=1_000_000,
        description="Further samples to validate on. Left out, a tenth as many, from 1 to 100 for "
        "each class.",
    )
    epochs: int = Field(default=1, ge=1, description="Passes over the dataset.")
    patience: int | None = Field(
        default=None,
        ge=1,
        description="Validate once an epoch, keep the most accurate checkpoint, and stop after so "
        "many epochs without a better one.",
    )
    batch_size: int = Field(
        default=192, ge=2, le=65_536, description="Samples in a step, over all devices."
    )
    optimizer: Literal["muon", "adamw", "adam"] = Field(
        default="muon", description="The update rule."
    )
    learning_rate: float | None = Field(
        default=None,
        gt=0,
        le=1,
        description="The schedule's peak. Left out, it is 0.008, or 0.001 for pretrained weights.",
    )
    half_life: float | None = Field(
        default=None,
        gt=0,
        description="Epochs in which the rate halves. Left out, it warms up, holds and falls to 0.",
    )
    weight_decay: float = Field(
        default=0.1,
        ge=0,
        le=1,
        description="Decoupled, as in AdamW. For `adam`, the L2 penalty on the last layer.",
    )
    label_smoothing: float = Field(
        default=0.1, ge=0, lt=1, description="Share of each label that is spread over all classes."
    )
    several_views: bool = Field(
        default=False,
        description="The trained classifier also reads each picture zoomed, turned and sheared a "
        "little, and takes the mean. That takes seven times as long.",
    )
    perceptual: Perceptual = section()
    precision: Literal["32-true", "16-mixed", "bf16-mixed"] = Field(
        default="32-true", description="Lightning's precision."
    )
    logger: Literal["csv", "tensorboard", "mlflow", "wandb"] = Field(
        default="csv", description="Where metrics go, besides `metrics.csv`."
    )

    @property
    def starts_trained(self) -> bool:
        return self.pretrained or bool(self.weights)

    @property
    def peak_learning_rate(self) -> float:
        return self.learning_rate or (0.001 if self.starts_trained else 0.008)
