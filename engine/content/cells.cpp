#include "engine/content/cells.h"

#include "engine/content/palette.h"

namespace yendor {
namespace {

constexpr int largestWeight = 1000;

void checkRange(const Column& column, std::string_view text, bool inside) {
    if (!inside)
        fail("{} is outside the range {} to {}", text, column.low, column.high);
}

void writeTerm(PhraseWriter& out, int weight, std::string_view name) {
    if (weight == 0)
        return;
    out.word(weight < 0 ? "-" : "+");
    if (std::abs(weight) != 1)
        out.word(std::to_string(std::abs(weight)));
    out.word(name);
}

bool nextIsSigned(const PhraseReader& in) {
    return in.peek().starts_with('+') || in.peek().starts_with('-');
}

void writeFlag(PhraseWriter& out, bool set, std::string_view word) {
    if (set)
        out.word(word);
}

/// Sets a flag if its word is next.
bool takeFlag(PhraseReader& in, std::string_view word, bool& flag) {
    const bool there = in.take(word);
    flag = flag || there;
    return there;
}

void writeLabel(PhraseWriter& out, std::string_view word, const std::string& text) {
    if (text.empty())
        return;
    out.word(word);
    out.quoted(text);
}

bool takeLabel(PhraseReader& in, std::string_view word, std::string& text) {
    if (!in.take(word))
        return false;
    std::optional<std::string> quoted = in.takeQuoted();
    if (!quoted)
        in.expected("some words in quotes");
    text = std::move(*quoted);
    return true;
}

void writeChosen(PhraseWriter& out, const Placement& placement) {
    out.word("random");
    write(out, placement.random);
    if (placement.random == Chosen::Item)
        write(out, placement.ofClass);
    if (placement.random == Chosen::Monster && placement.deeper > 0)
        out.word(fmt::format("deeper {}", placement.deeper));
}

void readChosen(PhraseReader& in, Placement& placement) {
    placement.random = in.takeNamed<Chosen>().value_or(Chosen::Nothing);
    if (placement.random == Chosen::Nothing)
        in.expected("monster, item, trap or gold");
    if (placement.random == Chosen::Item && !in.atSeparator())
        placement.ofClass.value = in.reference(TableId::Classes);
    if (placement.random == Chosen::Monster && in.take("deeper"))
        placement.deeper = in.integer(0, deepestDepth);
}

} // namespace

std::string readText(const Column& column, std::string_view text) {
    if (column.type == CellType::Lines)
        return replaced(wellFormed(text), "\r\n", "\n");
    if (text.find_first_of("\r\n") != std::string_view::npos)
        fail("the text must be one line");
    return wellFormed(text);
}

void write(PhraseWriter& out, int value) {
    out.word(std::to_string(value));
}

void read(PhraseReader& in, int& value) {
    value = in.integer(in.column().low, in.column().high);
}

void write(PhraseWriter& out, bool value) {
    out.word(value ? "yes" : "no");
}

void read(PhraseReader& in, bool& value) {
    value = in.take("yes") || in.take("true") || in.take("1");
    if (!value && !in.take("no") && !in.take("false") && !in.take("0"))
        in.expected("yes or no");
}

void write(PhraseWriter& out, char32_t glyph) {
    out.raw(glyph == U' ' ? "blank" : toUtf8(glyph));
}

void read(PhraseReader& in, char32_t& glyph) {
    const std::string_view text = in.takeRest();
    const std::u32string characters = equalsIgnoringCase(text, "blank") ? U" " : fromUtf8(text);
    if (characters.size() != 1 || isControl(characters[0]))
        fail("'{}' is not one visible character, or the word blank", printable(text));
    glyph = characters[0];
}

void write(PhraseWriter& out, Dice dice) {
    if (!dice.empty())
        out.word(toText(dice));
}

void read(PhraseReader& in, Dice& dice) {
    dice = in.atEnd() ? Dice{} : in.dice();
    checkRange(in.column(), toText(dice),
               dice.lowest() >= in.column().low && dice.highest() <= in.column().high);
}

void write(PhraseWriter& out, Ratio ratio) {
    out.word(toText(ratio));
}

void read(PhraseReader& in, Ratio& ratio) {
    ratio = in.atEnd() ? Ratio{} : in.ratio();
    const std::int64_t bottom = ratio.bottom;
    checkRange(in.column(), toText(ratio),
               ratio.top >= in.column().low * bottom && ratio.top <= in.column().high * bottom);
}

void writeChance(PhraseWriter& out, Ratio chance) {
    out.word(toText(chance) + (chance.bottom == 1 ? "/1" : ""));
}

void write(PhraseWriter& out, Point point) {
    out.word(toText(point));
}

void read(PhraseReader& in, Point& point) {
    point.x = in.integer(0, longestMapSide - 1);
    in.expect(",");
    point.y = in.integer(0, longestMapSide - 1);
}

void write(PhraseWriter& out, const std::optional<Point>& point) {
    if (point)
        write(out, *point);
}

void read(PhraseReader& in, std::optional<Point>& point) {
    if (!in.atEnd())
        read(in, point.emplace());
}

void write(PhraseWriter& out, Color color) {
    const auto* const named = std::ranges::find(palette, color.rgb, &NamedColor::rgb);
    out.word(named != palette.end() ? std::string(named->name) : fmt::format("#{:06x}", color.rgb));
}

void read(PhraseReader& in, Color& color) {
    for (const NamedColor& named : palette) {
        if (in.take(named.name)) {
            color.rgb = named.rgb;
            return;
        }
    }
    const std::string_view word = in.peek();
    const char* const end = std::to_address(word.end());
    if (word.size() != 7 || word[0] != '#' || std::from_chars(&word[1], end, color.rgb, 16).ptr != end)
        in.expected("a colour, such as red or #ef6a5f");
    in.takeWord();
}

void write(PhraseWriter& out, Depths depths) {
    if (depths.first > 0)
        out.word(fmt::format("{}..{}", depths.first, depths.endless() ? "" : std::to_string(depths.last)));
}

void read(PhraseReader& in, Depths& depths) {
    if (in.atEnd())
        return;
    const std::string_view word = in.peek();
    const auto dots = word.find("..");
    const std::optional<int> first = parseNumber<int>(word.substr(0, dots));
    const bool endless = word.ends_with("..") && dots + 2 == word.size();
    const std::optional<int> last =
        endless || dots == std::string_view::npos ? first : parseNumber<int>(word.substr(dots + 2));
    if (!first || !last || *first < 1 || *last < *first || *last > deepestDepth)
        in.expected(fmt::format("depths from 1 to {}, such as 13..22 or 18..", deepestDepth));
    in.takeWord();
    depths = {*first, endless ? 0 : *last};
}

void write(PhraseWriter& out, const HitFormula& formula) {
    out.word(toText(Dice::of(1, formula.die)));
    writeTerm(out, formula.level, "level");
    writeTerm(out, formula.armor, "armor");
    writeTerm(out, formula.bonus, "bonus");
    out.word(fmt::format(">= {}", formula.target));
}

void read(PhraseReader& in, HitFormula& formula) {
    const Dice die = in.dice();
    if (die != Dice::of(1, die.sides) || die.sides < 1)
        fail("a to-hit formula starts with one die, such as 1d20");
    formula = {.die = die.sides, .level = 0, .armor = 0, .bonus = 0};
    while (!in.take(">=")) {
        const bool minus = in.take("-");
        if (!minus && !in.take("+"))
            in.expected("+, - or >=");
        const int weight =
            (parseNumber<int>(in.peek()) ? in.integer(0, largestWeight) : 1) * (minus ? -1 : 1);
        if (in.take("level"))
            formula.level = weight;
        else if (in.take("armor"))
            formula.armor = weight;
        else if (in.take("bonus"))
            formula.bonus = weight;
        else
            in.expected("level, armor or bonus");
    }
    formula.target = in.integer(-largestPlus, largestPlus);
}

void write(PhraseWriter& out, const Quality& quality) {
    writeChance(out, quality.chance);
    write(out, quality.plus);
    writeFlag(out, quality.cursed, "cursed");
}

void read(PhraseReader& in, Quality& quality) {
    const std::optional<Ratio> chance = in.takeChance();
    if (!chance)
        in.expected("a share, such as 10%");
    quality.chance = *chance;
    quality.plus = in.takeDice().value_or(Dice{});
    quality.cursed = in.take("cursed");
}

void write(PhraseWriter& out, const Look& look) {
    if (isPlainName(look.name) && look.name.find_first_of("0123456789") == std::string::npos)
        out.word(look.name);
    else
        out.quoted(look.name);
    if (look.worth != 0)
        write(out, look.worth);
}

void read(PhraseReader& in, Look& look) {
    if (std::optional<std::string> quoted = in.takeQuoted()) {
        look.name = std::move(*quoted);
    } else {
        while (!in.atSeparator() && !in.peek().empty() && !parseNumber<int>(in.peek()))
            appendListed(look.name, in.takeWord(), " ");
    }
    if (look.name.empty())
        in.expected("a look, such as agate 25");
    if (!in.atSeparator())
        look.worth = in.integer(-largestPlus, largestPlus);
}

void write(PhraseWriter& out, const StartingStat& stat) {
    out.reference(TableId::Stats, stat.stat.value);
    out.word(toText(stat.value));
    if (stat.chance != always)
        writeChance(out, stat.chance);
}

void read(PhraseReader& in, StartingStat& stat) {
    stat.stat.value = in.reference(TableId::Stats);
    stat.value = in.dice();
    stat.chance = in.takeChance().value_or(always);
}

void write(PhraseWriter& out, const ItemSpec& spec) {
    if (spec.anyOf) {
        out.word("any");
        const NameIndex& items = out.pack().items.names();
        const bool clashes =
            items.hasLongerThan("any") || !schemaOf(TableId::Items).rowsNamed(out.pack(), "any").empty();
        out.reference(TableId::Classes, spec.anyOf.value,
                      clashes ? Quoting::Always : Quoting::IfItOpensAnother);
    } else {
        out.reference(TableId::Items, spec.kind.value);
    }
    if (spec.count != ItemSpec{}.count)
        out.word("x" + toText(spec.count));
    if (spec.plus != 0 || spec.damagePlus != 0)
        out.word(fmt::format("{:+}", spec.plus));
    if (spec.damagePlus != 0)
        out.word(fmt::format("{:+}", spec.damagePlus));
    if (spec.charges >= 0)
        out.word(fmt::format("charges {}", spec.charges));
    writeFlag(out, spec.cursed, "cursed");
    writeFlag(out, spec.known, "known");
    writeFlag(out, spec.equipped, "equipped");
    writeLabel(out, "look", spec.look);
    writeLabel(out, "called", spec.called);
    if (spec.chance != always)
        writeChance(out, spec.chance);
}

void read(PhraseReader& in, ItemSpec& spec) {
    // An item's name can start with `any`, but never goes on with a quote or an id.
    PhraseReader ahead = in;
    const bool surelyAny = ahead.take("any") && (ahead.peek().starts_with('#') || ahead.takeQuoted());
    if (const std::optional<int> kind = surelyAny ? std::nullopt : in.takeReference(TableId::Items))
        spec.kind.value = *kind;
    else if (in.take("any"))
        spec.anyOf.value = in.reference(TableId::Classes);
    else
        spec.kind.value = in.reference(TableId::Items);
    for (;;) {
        if (in.peek().starts_with('x')) {
            const std::optional<Dice> count = parseDice(in.peek().substr(1));
            if (!count || count->lowest() < 1)
                in.expected("a count of 1 or more, such as x10");
            spec.count = *count;
            in.takeWord();
        } else if (nextIsSigned(in)) {
            spec.plus = in.integer(-largestPlus, largestPlus);
            spec.damagePlus = nextIsSigned(in) ? in.integer(-largestPlus, largestPlus) : 0;
        } else if (const std::optional<Ratio> chance = in.takeChance()) {
            spec.chance = *chance;
        } else if (in.take("charges")) {
            spec.charges = in.integer(0, largestPlus);
        } else if (!takeFlag(in, "cursed", spec.cursed) && !takeFlag(in, "known", spec.known) &&
                   !takeFlag(in, "equipped", spec.equipped) && !takeLabel(in, "look", spec.look) &&
                   !takeLabel(in, "called", spec.called)) {
            return;
        }
    }
}

void write(PhraseWriter& out, const Placement& placement) {
    write(out, placement.at);
    if (placement.random != Chosen::Nothing) {
        writeChosen(out, placement);
    } else if (placement.monster) {
        out.word("monster");
        out.reference(TableId::Monsters, placement.monster.value);
    } else if (placement.trap) {
        out.word("trap");
        out.reference(TableId::Traps, placement.trap.value);
    } else {
        out.word("item");
        write(out, placement.item);
    }
    writeFlag(out, placement.layer() == Layer::Trap && placement.found, "found");
    writeFlag(out, placement.layer() == Layer::Monster && placement.awake, "awake");
    if (placement.layer() == Layer::Monster && placement.hp > 0)
        out.word(fmt::format("hp {}", placement.hp));
}

void read(PhraseReader& in, Placement& placement) {
    read(in, placement.at);
    if (in.take("random"))
        readChosen(in, placement);
    else if (in.take("monster"))
        placement.monster.value = in.reference(TableId::Monsters);
    else if (in.take("trap"))
        placement.trap.value = in.reference(TableId::Traps);
    else if (in.take("item"))
        read(in, placement.item);
    else
        in.expected("monster, item, trap or random");

    placement.found = placement.layer() == Layer::Trap && in.take("found");
    if (placement.layer() == Layer::Monster) {
        placement.awake = in.take("awake");
        placement.hp = in.take("hp") ? in.integer(1, largestNumber) : 0;
        takeFlag(in, "awake", placement.awake);
    }
}

void write(PhraseWriter& out, const std::vector<KeyCode>& keys) {
    for (const KeyCode& key : keys)
        out.raw((&key == keys.data() ? "" : " ") + toText(key));
}

// Keys are parted by spaces alone, since any mark can be a key.
void read(PhraseReader& in, std::vector<KeyCode>& keys) {
    for (const std::string_view word : split(in.takeRest(), ' ')) {
        if (const std::optional<KeyCode> key = parseKeyCode(word))
            keys.push_back(*key);
        else if (!word.empty())
            fail("'{}' is not a key, such as h, Space or Ctrl+R", printable(word));
    }
}

} // namespace yendor
