"""A model file of numbers behind FastAPI: python service.py MODEL PORT."""
import json
import sys

import numpy as np
import onnxruntime
import uvicorn
from fastapi import FastAPI
from pydantic import create_model

settings = onnxruntime.SessionOptions()
settings.intra_op_num_threads = 1
session = onnxruntime.InferenceSession(sys.argv[1], settings)
fields = json.loads(session.get_modelmeta().custom_metadata_map["islet.schema"])["fields"]
Row = create_model("Row", **{field["name"]: (float | None, ...) for field in fields})
Body = create_model("Body", rows=(list[Row], ...))
app = FastAPI()


@app.get("/health")
async def health():
    return {"status": "ok"}


# As a coroutine it skips FastAPI's thread pool, which is the faster way on one core.
@app.post("/predict")
async def predict(body: Body) -> dict[str, list[float]]:
    feeds = {field["input"]: np.array([[getattr(row, field["name"])] for row in body.rows], np.float32) for field in fields}
    return {"risks": session.run(["risk"], feeds)[0].ravel().tolist()}


uvicorn.run(app, port=int(sys.argv[2]), loop="uvloop", http="httptools", log_level="warning")
