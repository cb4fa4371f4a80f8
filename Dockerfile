# `myjev serve` on the model that is mounted at /repository, as Inference Endpoints does. See docs/releasing.md.
FROM python:3.12-slim

# torch's wheels bring CUDA along, but its compiled path needs a compiler.
RUN apt-get update && apt-get install -y --no-install-recommends g++ && rm -rf /var/lib/apt/lists/*
RUN --mount=type=bind,target=/source,rw pip install --no-cache-dir /source

RUN useradd --create-home --uid 1000 myjev
USER myjev
ENV MYJEV_CKPT=/repository
EXPOSE 8000
# It refuses to start without MYJEV_API_KEY, or the argument --no-auth where a gateway checks the callers.
ENTRYPOINT ["myjev", "serve", "--host", "0.0.0.0", "--port", "8000"]
