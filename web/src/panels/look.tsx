// The choices of theme, paper, cards, cover and fonts.

import { Refusal } from "../parts/notices.tsx";
import { picture } from "../parts/pictures.ts";
import { changeSettings, setting } from "../storage/settings-file.ts";
import { Choice } from "./choice.tsx";
import { Cover } from "./cover.tsx";
import { Card, Paper, Sheet } from "./diagrams.tsx";
import { AddFonts } from "./files.tsx";
import choices from "./look-choices.json";

const THEMES = choices.themes.map((theme) => ({
  ...theme,
  picture: <img src={picture(`theme-${theme.value}.png`)} alt="" width="210" height="297" />,
}));

const PAPERS = [
  { value: "a4", label: "A4", picture: <Paper width={210} height={297} /> },
  { value: "letter", label: "US Letter", picture: <Paper width={216} height={279} /> },
  { value: "a5", label: "A5", picture: <Paper width={148} height={210} /> },
  { value: "half-letter", label: "Half Letter", picture: <Paper width={140} height={216} /> },
  { value: "6x9in", label: "6 × 9 in", picture: <Paper width={152} height={229} /> },
];

const CARD_SIZES = [
  { value: "poker", label: "Poker", picture: <Card width={63} height={88} /> },
  { value: "bridge", label: "Bridge", picture: <Card width={57} height={89} /> },
  { value: "tarot", label: "Tarot", picture: <Card width={70} height={120} /> },
  { value: "mini", label: "Mini", picture: <Card width={44} height={63} /> },
  { value: "index", label: "Index", picture: <Card width={76} height={127} /> },
];

const CARD_LAYOUTS = [
  { value: "sheet", label: "Faces only", picture: <Sheet rows={["fff", "fff", "fff"]} /> },
  { value: "duplex", label: "Two-sided", picture: <Sheet rows={["bbb", "bbb", "bbb"]} /> },
  { value: "fold", label: "Fold and glue", picture: <Sheet rows={["fb", "fb", "fb", "fb"]} /> },
  { value: "single", label: "One a page", picture: <Sheet rows={["f"]} /> },
];

const fontOptions = (fonts: typeof choices.fonts) => [
  { value: "", label: "The theme’s own", picture: <span class="specimen">Aa</span> },
  ...fonts.map(({ family }) => ({
    value: family,
    label: family,
    picture: (
      <img class="specimen" src={picture(`font-${family.replaceAll(" ", "-")}.svg`)} alt="" />
    ),
  })),
];

function PrintChoice({ name, ...rest }: { name: string; legend: string; options: typeof THEMES }) {
  return (
    <Choice
      {...rest}
      class={name === "theme" ? "themes" : ""}
      value={setting("print", name) ?? rest.options[0].value}
      onChoose={(value) => changeSettings({ print: { [name]: value } })}
    />
  );
}

function FontChoice({ name, legend }: { name: "body" | "heading"; legend: string }) {
  const value = String(setting("print", "fonts", name) ?? "");
  const choose = (family: string) => {
    changeSettings({ print: { fonts: { [name]: family || null } } });
    if (!family && setting("print", "fonts", name))
      throw new Refusal("Your notes name this font themselves. Remove it there, under Edit.");
  };
  const fonts = choices.fonts.filter(({ isForText }) => isForText || name === "heading");
  return (
    <>
      <Choice
        class="fonts"
        legend={legend}
        options={fontOptions(fonts)}
        value={value}
        onChoose={choose}
      />
      <label class="field">
        Or the name of a font that you have added
        <input
          value={fonts.some(({ family }) => family === value) ? "" : value}
          onChange={(event) => choose(event.currentTarget.value.trim())}
        />
      </label>
    </>
  );
}

export function Look() {
  return (
    <>
      <PrintChoice name="theme" legend="Theme" options={THEMES} />
      <PrintChoice name="paper" legend="Paper" options={PAPERS} />
      <Cover />
      <PrintChoice name="card_size" legend="Card size" options={CARD_SIZES} />
      <PrintChoice name="card_layout" legend="Card sheets" options={CARD_LAYOUTS} />
      <FontChoice name="heading" legend="Font for headings" />
      <FontChoice name="body" legend="Font for text" />
      <AddFonts />
    </>
  );
}
