"""Building the network that a recipe names."""

import copy
import hashlib

import torch
from torch import nn

from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.errors import suggest
from glyphstream.schemas.habits import habits_of
from glyphstream.schemas.training import Perceptual

from .amoebanet import AmoebaNet, amoeba_size
from .genetic_net import GeneticNet
from .glyphnet import GlyphNet, GlyphUNet
from .pagenet import STRIDE, PageNet
from .refitting import change_activations, change_head, last_layer
from .timm_models import TimmNet, pretrained_model


class Network(nn.Module):
    """Takes pictures as the stream gives them, (N, H, W, C) from 0 to 255, and returns logits."""

    def __init__(self, body: nn.Module) -> None:
        super().__init__()
        self.body = body.to(memory_format=torch.channels_last)

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        return self.body(as_planes(images))


def as_planes(images: torch.Tensor) -> torch.Tensor:
    return images.permute(0, 3, 1, 2) / 255


def build_network(recipe: Recipe, classes: int, *, pretrained: bool) -> Network:
    """`pretrained=False` leaves out the recipe's starting weights, where others will be loaded."""
    settings = recipe.train
    body = _body(
        recipe, len(habits_of(recipe)) if settings.task == "habits" else classes, pretrained
    )
    change_head(body, settings.head)
    change_activations(body, settings.activation)
    return Network(body)


def _body(recipe: Recipe, outputs: int, pretrained: bool) -> nn.Module:
    settings, model, size = recipe.train, recipe.train.model, recipe.image.size
    amoeba = amoeba_size(model)
    if model != "glyphnet" and settings.task not in ("classify", "habits"):
        raise InputError(f"Only glyphnet learns to {settings.task}. Leave out --model.")
    if settings.links and model != "genetic":
        raise InputError("train.links is for `train.model: genetic`. Set one or the other.")
    if not is_our_own(model):
        return TimmNet(settings, size, outputs, pretrained)
    if settings.starts_trained:
        raise InputError(f"{model} has no pretrained weights. Name a timm model, such as resnet18.")
    if amoeba:
        return AmoebaNet(*amoeba, outputs, size)
    if model == "genetic":
        return GeneticNet(settings.links, outputs)
    if settings.task == "restore":
        if any(side % STRIDE for side in recipe.image.shape[:2]):
            raise InputError(f"A restorer needs image.size and width to be multiples of {STRIDE}.")
        return PageNet(recipe.image.channels)
    return GlyphUNet() if settings.task == "segment" else GlyphNet(outputs)


def is_our_own(model: str) -> bool:
    """Such a model always starts from random weights."""
    return model in ("glyphnet", "genetic") or bool(amoeba_size(model))


def weights_digest(network: nn.Module) -> str:
    weights = b"".join(each.numpy().tobytes() for each in network.state_dict().values())
    return hashlib.sha256(weights).hexdigest()[:16]


def with_new_head(network: Network, classes: int) -> Network:
    """A copy whose last layer is untrained, and gives so many logits."""
    network = copy.deepcopy(network)
    name, last = last_layer(network)
    network.set_submodule(name, nn.Linear(last.weight.shape[1], classes))
    return network


class Perception(nn.Module):
    """How unlike two batches of (N, channels, H, W) look to the first layers of a trained model."""

    def __init__(self, settings: Perceptual) -> None:
        import timm

        super().__init__()
        if ":" in settings.model or not timm.is_model(settings.model):
            hint = suggest(settings.model, timm.list_models())
            raise InputError(f"train.perceptual.model: '{settings.model}' is not in timm. {hint}")
        options = {"features_only": True, "out_indices": (0, 1, 2)}
        advice = "Name a file of them in train.perceptual.weights, or another model."
        self.model = pretrained_model(settings.model, settings.weights, True, options, advice)
        self.eval().requires_grad_(False)

    def forward(self, found: torch.Tensor, truth: torch.Tensor) -> torch.Tensor:
        ours, theirs = (
            self.model((each.expand(-1, 3, -1, -1) - 0.45) / 0.225) for each in (found, truth)
        )
        return torch.stack([(a - b).abs().mean() for a, b in zip(ours, theirs, strict=True)]).mean()
