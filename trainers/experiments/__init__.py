"""Many small trainings on Ray Tune: the trials that `hands`, `scale` and `search` share."""
