"""Writes small glTF files, in each of the format's three packings."""
import base64
import io
import json
import struct

import numpy as np
import pytest


def png(picture):
    stream = io.BytesIO()
    picture.save(stream, "PNG")
    return stream.getvalue()


def data_uri(data, kind="application/octet-stream"):
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def needs_assimp(ripplerange):
    (ripplerange.folder / "probe.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
    if "program was built without" in ripplerange.run("--inspect", "probe.obj", status=None).stderr:
        pytest.skip("built without assimp")


class Gltf:
    """Each method that adds something returns what refers to it."""

    def __init__(self, **document):
        self.document = {"asset": {"version": "2.0"}, "scenes": [{"nodes": []}], **document}
        self.buffer = b""

    def add(self, kind, **item):
        self.document.setdefault(kind, []).append(item)
        return len(self.document[kind]) - 1

    def view(self, data):
        start = len(self.buffer)
        self.buffer += data + bytes(-len(data) % 4)
        return self.add("bufferViews", buffer=0, byteOffset=start, byteLength=len(data))

    def accessor(self, values, dtype="<f4"):
        values = np.asarray(values, dtype)
        width = values[0].size
        return self.add(
            "accessors", bufferView=self.view(values.tobytes()), count=len(values),
            componentType={"<f4": 5126, "<u4": 5125, "<u2": 5123}[dtype],
            type={1: "SCALAR", 16: "MAT4"}.get(width, f"VEC{width}"))

    def mesh(self, positions, faces, material=None, mode=4, **attributes):
        primitive = {"mode": mode, "indices": self.accessor(np.ravel(faces), "<u4"), "attributes": {
            name: self.accessor(values, "<u2" if name == "JOINTS_0" else "<f4")
            for name, values in {"POSITION": positions, **attributes}.items()}}
        if material is not None:
            primitive["material"] = material
        return self.add("meshes", primitives=[primitive])

    def texture(self, picture):
        """From a URI, or from bytes to put in the buffer."""
        if isinstance(picture, str):
            image = self.add("images", uri=picture)
        else:
            image = self.add("images", bufferView=self.view(picture), mimeType="image/png")
        return {"index": self.add("textures", source=image)}

    def material(self, pbr, **rest):
        return self.add("materials", name="paint", pbrMetallicRoughness=pbr, **rest)

    def root(self, **node):
        self.document["scenes"][0]["nodes"].append(self.add("nodes", **node))
        return self

    def text(self, uri=None):
        buffer = {"byteLength": len(self.buffer), "uri": uri or data_uri(self.buffer)}
        return json.dumps({**self.document, "buffers": [buffer]}).encode()

    def glb(self):
        text = json.dumps({**self.document, "buffers": [{"byteLength": len(self.buffer)}]}).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.buffer), b"BIN") + self.buffer
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
