"""A reset/step loop that calls Curveball. It fells every tree, and reports if one resists.

    python3 docs/examples/loop.py npx curveball
"""
import json
import subprocess
import sys


class CurveballEnv:
    def __init__(self, command):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        self.hello = json.loads(self.process.stdout.readline())

    def call(self, kind, **fields):
        print(json.dumps({"type": kind, **fields}), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        if reply["type"] == "error":
            raise ValueError(reply["message"])
        return reply

    def reset(self):
        reply = self.call("reset")
        return reply["observation"], {"game": reply["game"]}

    def step(self, action):
        reply = self.call("step", action=action)
        return reply["observation"], reply["reward"], reply["terminated"], reply["truncated"], reply["result"]

    def close(self):
        self.process.stdin.close()
        self.process.wait()


env = CurveballEnv(sys.argv[1:] + ["env", "craft", "--novelty", "stubborn-trees", "--games", "4", "--onset", "2"])
for _ in range(env.hello["games"]):
    observation, info = env.reset()
    resisted = False
    for x, y in [block["at"] for block in observation["blocks"] if block["kind"] == "tree"]:
        env.step({"verb": "teleport", "x": x, "y": y})
        observation, reward, terminated, truncated, result = env.step({"verb": "break"})
        resisted = resisted or not result["ok"]
    env.step({"verb": "give-up"})
    env.call("report", reported=resisted)
    print(f"game {info['game']}: {observation['inventory'].get('log', 0)} logs, reported {resisted}")
print(env.call("trial")["link"])
env.close()
