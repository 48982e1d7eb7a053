"""timm's models. It takes seconds to import, so that waits until one is built."""

from typing import Any

import torch
from torch import nn

from glyphstream.schemas import InputError
from glyphstream.schemas.errors import suggest
from glyphstream.schemas.training import Training

from .deep_aramaic import BACKBONES, PaperNet, backbone_named

_WITHOUT_WEIGHTS = "Name a file of weights in train.weights, another --model, or --no-pretrained."


class TimmNet(nn.Module):
    """A timm model behind the input scaling that its weights expect."""

    mean: torch.Tensor
    spread: torch.Tensor

    def __init__(self, settings: Training, size: int, classes: int, pretrained: bool) -> None:
        import timm

        super().__init__()
        paper = backbone_named(settings.model)
        name = paper.timm_name if paper else settings.model
        if ":" in name or not timm.is_model(name):
            hint = suggest(
                name, ["glyphnet", "genetic", "amoebanet_a", *BACKBONES, *timm.list_models()]
            )
            raise InputError(f"train.model: '{name}' is neither glyphnet nor in timm. {hint}")
        try:
            known = timm.models.get_pretrained_cfg(name) or timm.models.PretrainedCfg()
            options: Any = {"img_size": size} if known.fixed_input_size else {}
            options["num_classes"] = 0 if paper else classes
            if pretrained and settings.starts_trained:
                file, published = settings.weights, known.has_weights
                self.model = pretrained_model(name, file, published, options, _WITHOUT_WEIGHTS)
            else:
                self.model = timm.create_model(name, False, **options)
            with torch.no_grad():
                self.model.eval()(torch.zeros(1, 3, size, size))
        except InputError:
            raise
        except Exception as error:
            raise InputError(
                f"train.model: timm cannot build {name} for {size} px pictures: {error}\n"
                "Try the model's own size, such as --set image.size=224."
            ) from error
        if paper:
            self.model = PaperNet(self.model, paper, classes, freeze=settings.starts_trained)
        self.model.train()
        self.register_buffer("mean", torch.tensor(known.mean).view(-1, 1, 1))
        self.register_buffer("spread", torch.tensor(known.std).view(-1, 1, 1))

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        return self.model((images - self.mean) / self.spread)  # grey broadcasts to three channels


def pretrained_model(
    name: str, file: str | None, published: bool, options: dict[str, Any], advice: str
) -> nn.Module:
    import timm

    if not (file or published):
        raise InputError(f"timm publishes no pretrained weights for {name}. {advice}")
    try:
        weights = file and {"state_dict": timm.models.load_state_dict(file, weights_only=True)}
        return timm.create_model(name, True, pretrained_cfg_overlay=weights or None, **options)
    except Exception as error:
        source = f"Check that {file} is for it." if file else "Check the way to huggingface.co."
        raise InputError(
            f"The pretrained weights of {name} cannot be had: {str(error)[:400]}\n{source} {advice}"
        ) from error
