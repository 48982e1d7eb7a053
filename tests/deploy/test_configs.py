from pathlib import Path

import pytest
import yaml
from ray.autoscaler._private.util import prepare_config, validate_config

DEPLOY = Path(__file__).parents[2] / "deploy"


@pytest.mark.parametrize("name", ["lab", "aws", "gcp"])
def test_a_config_fits_rays_schema_installs_the_checkout_and_keeps_the_token(name):
    config = yaml.safe_load((DEPLOY / f"{name}.yaml").read_text())
    assert config["auth_mode"] == "token"
    assert "security_group" not in config["provider"]
    prepared = prepare_config(config)
    validate_config(prepared)
    for commands in (prepared["head_setup_commands"], prepared["worker_setup_commands"]):
        assert "deploy/install.sh" in commands[-1]


@pytest.mark.parametrize("name", ["aws", "gcp"])
def test_cloud_configs_have_cpu_renderers_and_gpu_trainers(name):
    kinds = yaml.safe_load((DEPLOY / f"{name}.yaml").read_text())["available_node_types"]
    assert list(kinds["renderer"]["resources"]) == ["CPU"]
    assert kinds["trainer"]["resources"]["GPU"] == 1
