"""What makes a run end on a validated step, and resume to the very same weights."""

import io
from pathlib import Path
from typing import Any

import pytorch_lightning as pl
import torch
from pytorch_lightning.callbacks import ModelCheckpoint
from pytorch_lightning.plugins.io import TorchCheckpointIO

from glyphstream.generators.draws import derive_key
from glyphstream.services.files import replacing
from glyphstream.services.run_store import RunStore


class ValidateLastStep(pl.Callback):
    """Lightning validates when told to stop, but not when it runs out of epochs."""

    def __init__(self, epochs: int) -> None:
        self._epochs = epochs

    def on_train_batch_end(self, trainer: pl.Trainer, *_: Any) -> None:
        trainer.should_stop |= trainer.is_last_batch and trainer.current_epoch + 1 == self._epochs


class SeedEachStep(pl.Callback):
    """Dropout becomes a function of the step, since Lightning saves no random state."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def on_train_batch_start(self, trainer: pl.Trainer, *_: Any) -> None:
        purpose = f"step/{trainer.global_step}/{trainer.global_rank}"
        seed, device = int(derive_key(self._seed, purpose)), trainer.strategy.root_device
        torch.default_generator.manual_seed(seed)
        if device.type != "cpu":
            torch.get_device_module(device).manual_seed(seed)


class MovableCheckpoint(ModelCheckpoint):
    """Lightning forgets its best score if the run has moved, and then saves over the best."""

    def __init__(
        self, folder: Path, name: str, monitor: str | None = None, mode: str = "min"
    ) -> None:
        super().__init__(
            folder,
            name,
            monitor,
            mode=mode,
            enable_version_counter=False,
            save_on_train_epoch_end=False,
        )

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        def moved(path: str) -> str:
            return path and str(Path(str(self.dirpath), Path(path).name))

        paths = {name: moved(path) for name, path in state_dict.items() if name.endswith("_path")}
        scores = {moved(path): score for path, score in state_dict["best_k_models"].items()}
        super().load_state_dict(
            state_dict | paths | {"dirpath": self.dirpath, "best_k_models": scores}
        )


class WholeCheckpoints(TorchCheckpointIO):
    """Lightning moves a checkpoint in from the temporary folder, which across disks is a copy."""

    def __init__(self, store: RunStore) -> None:
        super().__init__()
        self._store = store

    def save_checkpoint(self, checkpoint: Any, path: Any, storage_options: Any = None) -> None:
        save_whole(checkpoint, Path(path))
        self._store.push()


def save_whole(checkpoint: Any, file: Path) -> None:
    encoded = io.BytesIO()  # torch's own writer calls a full disk an "unexpected pos"
    torch.save(checkpoint, encoded)
    with replacing(file) as partial:
        partial.write_bytes(encoded.getbuffer())
