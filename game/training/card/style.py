"""The card's style sheet. Heights are in ems, and each `Part` that is made must allow for its own."""

from game.training.card.markup import LINE

SHEET_WIDTH, SHEET_HEIGHT = 186, 254
"""In millimetres: A4's width and Letter's height, less the margins."""

STYLE = f"""
@page {{ margin: 11mm; }}
* {{ box-sizing: border-box; margin: 0; padding: 0; }}
main {{
  width: {SHEET_WIDTH}mm; height: {SHEET_HEIGHT}mm; margin: auto; display: flex; flex-direction: column;
  font-family: "Source Sans 3", "Helvetica Neue", Arial, sans-serif; line-height: {LINE};
  color: #111; background: #fff; -webkit-print-color-adjust: exact; print-color-adjust: exact;
}}
@media screen {{
  body {{ background: #0f3d2e; padding: 8mm; }}
  main {{ box-sizing: content-box; padding: 11mm; border-radius: 3mm; box-shadow: 0 2mm 8mm #0008; }}
}}

h1, h2, .title {{ font-family: "Source Serif 4", Georgia, "Times New Roman", serif; color: #0f4d37; }}
.title {{
  display: flex; align-items: center; justify-content: space-between; gap: 1em; height: 3.4em;
  border-bottom: .3em double #a8884e; white-space: nowrap;
}}
h1 {{ font-size: 2.2em; line-height: 1.2; }}
h1.long {{ font-size: 1.15em; white-space: normal; overflow-wrap: anywhere; }}
h1 span {{ color: #a8884e; }}
.title > span {{ text-align: right; font-style: italic; line-height: 1.15; }}
h2 {{ font-size: 1.2em; line-height: 1.2; padding: .65em 0 .2em; }}
p {{ padding-top: .3em; color: #333; }}
table {{ border-collapse: collapse; width: 100%; font-size: inherit; white-space: nowrap; }}

.chart {{ flex: 1; display: flex; flex-direction: column; }}
.grids {{ flex: 1; display: flex; gap: 4mm; }}
.grids > div, .grid {{ display: flex; flex-direction: column; }}
.grids > div {{ flex: 1; }}
.grid {{ flex: auto; }}
.grid table {{ flex: auto; table-layout: fixed; text-align: center; }}
.grid .ups {{ height: 1.6em; }}
.grid .ups td {{ width: 2.9em; border: 0; }}
.grid th:first-child {{ text-align: right; padding-right: .45em; }}
.grid td {{ font-size: 1.2em; line-height: .83; padding: .15em 0; border: 1px solid #c4c4c4; }}
.grid td:nth-child(2), .grid td.left-edge {{ border-left: 1px double #111; }}
.grid tr:nth-child(2) td, .grid td.top-edge {{ border-top: 1px double #111; }}
.grid td:last-child {{ border-right: 1px double #111; }}
.grid tr:last-child td {{ border-bottom: 1px double #111; }}
.grid small {{
  display: block; font-size: min(.85em, 2mm); font-weight: 400; white-space: normal; overflow-wrap: anywhere;
}}

.hit {{ color: #14532d; background: #eef8f0; }}
.stand {{ color: #7f1218; background: #f8cfcc; font-weight: 700; }}
.double {{ color: #123a75; background: #b5d1f5; font-weight: 700; font-style: italic; }}
.split {{ color: #42207a; background: #dccdf2; font-weight: 700; }}
.surrender {{ color: #111; background: #c3c8cf; font-weight: 700; text-decoration: underline; }}
.grid td.indexed {{
  color: #000; background: #ffefb8; font-weight: 700; font-style: normal; text-decoration: none;
  font-size: 1em; line-height: 1; border: 2px solid #111;
}}
.grid td.long {{ font-size: min(1em, 2mm); line-height: 1; white-space: normal; overflow-wrap: anywhere; }}

.key {{ display: flex; gap: 1.6em; list-style: none; padding-top: .8em; }}
.key span {{
  display: inline-block; width: 2em; margin-right: .45em; border: 1px solid #111; text-align: center;
}}

.plays {{ display: grid; grid-template-columns: repeat(3, 1fr); gap: 6mm; align-items: start; }}
.plays tr {{ border-bottom: 1px solid #ddd; }}
.plays th {{ text-align: left; }}
.plays td:nth-child(3) {{ text-align: right; font-weight: 700; }}
.plays td:last-child {{ padding-left: .8em; color: #444; }}
.plays .insurance {{ background: #ffefb8; }}

.strip {{ table-layout: fixed; text-align: center; }}
.strip + .strip {{ margin-top: .3em; }}
.strip th, .strip td {{ border: 1px solid #999; padding: .05em 0; }}
.strip th {{ width: 7.6em; font-weight: 400; }}
.strip .ups {{ background: #e4eee8; }}
.strong td {{ font-weight: 700; }}
"""
