"""The entry point that the published model card names: `python -m myjev.model.predict --ckpt M --data FILE`."""

if __name__ == "__main__":
    from myjev.cli.main import predict_module_main

    predict_module_main()
else:
    from myjev.model.predictor import Predictor

    __all__ = ["Predictor"]
