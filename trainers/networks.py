"""Building the network that a recipe names."""

from typing import Any

import torch
from torch import nn

from glyphstream.schemas import InputError, Recipe
from glyphstream.schemas.errors import suggest

from .glyphnet import GlyphNet


class Network(nn.Module):
    """Takes pictures as the stream gives them, (N, H, W, C) from 0 to 255, and returns logits."""

    def __init__(self, body: nn.Module) -> None:
        super().__init__()
        self.body = body.to(memory_format=torch.channels_last)

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        return self.body(images.permute(0, 3, 1, 2) / 255)


def build_network(recipe: Recipe, classes: int, *, pretrained: bool) -> Network:
    if recipe.train.model != "glyphnet":
        return Network(_Timm(recipe.train.model, recipe.image.size, classes, pretrained))
    if pretrained:
        raise InputError("glyphnet has no pretrained weights. Name a timm model, such as resnet18.")
    return Network(GlyphNet(classes))


class _Timm(nn.Module):
    """A timm model behind the input scaling that its weights expect."""

    mean: torch.Tensor
    spread: torch.Tensor

    def __init__(self, name: str, size: int, classes: int, pretrained: bool) -> None:
        import timm  # takes seconds, and the default network doesn't need it

        super().__init__()
        if ":" in name or not timm.is_model(name):
            hint = suggest(name, ["glyphnet", *timm.list_models()])
            raise InputError(f"train.model: '{name}' is neither glyphnet nor in timm. {hint}")
        try:
            known = timm.models.get_pretrained_cfg(name) or timm.models.PretrainedCfg()
            sizing: Any = {"img_size": size} if known.fixed_input_size else {}
            self.model = timm.create_model(name, False, num_classes=classes, **sizing)
            with torch.no_grad():
                self.model.eval()(torch.zeros(1, 3, size, size))
        except Exception as error:
            raise InputError(
                f"train.model: timm cannot build {name} for {size} px pictures: {error}\n"
                "Try the model's own size, such as --set image.size=224."
            ) from error
        if pretrained:
            try:
                self.model = timm.create_model(name, True, num_classes=classes, **sizing)
            except Exception as error:
                raise InputError(
                    f"The pretrained weights of {name} cannot be had: {error}\n"
                    "Check the connection to huggingface.co, or leave out --pretrained."
                ) from error
        self.model.train()
        self.register_buffer("mean", torch.tensor(known.mean).view(-1, 1, 1))
        self.register_buffer("spread", torch.tensor(known.std).view(-1, 1, 1))

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        return self.model((images - self.mean) / self.spread)  # grey broadcasts to three channels
