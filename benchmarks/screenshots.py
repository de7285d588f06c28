"""Plays lines through a simulated Discord, with the real judge, and saves a screenshot of the thread.

    python -m benchmarks.screenshots out.png "Ann: /soup start cold-stove" "Ben: Did he die?" "Ann: [Hint]"

`[Label]` clicks the latest button with that label. Needs Chromium on PATH.
"""

import argparse
import asyncio
import os
import shutil
import tempfile
from functools import partialmethod

from playwright.async_api import BrowserType

from tests.support.platforms import DiscordDriver


async def capture_screenshot(output_path, lines, height, real_judge):
    # simcord has no option for the browser's path.
    BrowserType.launch = partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"))
    async with DiscordDriver(real_judge=real_judge) as driver:
        with driver.env.time_context():
            await driver.env.bot.get_guild(driver.guild.id).me.edit(nick="Echoes")
        for line in lines:
            user, _, text = line.partition(": ")
            if text.startswith("["):
                print(await driver.click_button(user, text.strip("[]")))
            else:
                print(await (driver.run_command if text.startswith("/") else driver.send_text)(user, text))
        viewer = driver.get_member(lines[0].partition(": ")[0])
        async with driver.env.preview(
            driver.thread, viewers=[viewer], layout="channel", width=820, height=height
        ) as preview:
            await preview.screenshot(output_path, mode="viewport", allow_incomplete=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output_path")
    parser.add_argument("lines", nargs="+")
    parser.add_argument("--height", type=int, default=1200)
    parser.add_argument("--instant", action="store_true", help="use the tests' instant judge")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        os.environ["ECHOES_DATA_DIR"] = directory
        asyncio.run(
            capture_screenshot(
                arguments.output_path, arguments.lines, arguments.height, not arguments.instant
            )
        )


if __name__ == "__main__":
    main()
