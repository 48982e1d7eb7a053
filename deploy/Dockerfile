# The image for kuberay.yaml. From the checkout:  docker build -f deploy/Dockerfile -t IMAGE .
FROM python:3.11
COPY pyproject.toml README.md LICENSE /glyphstream/
COPY cli /glyphstream/cli
COPY generators /glyphstream/generators
COPY schemas /glyphstream/schemas
COPY services /glyphstream/services
COPY trainers /glyphstream/trainers
RUN pip install --no-cache-dir /glyphstream
ENV RAY_USAGE_STATS_ENABLED=0 RAY_USAGE_STATS_REPORT_URL=http://127.0.0.1:9
