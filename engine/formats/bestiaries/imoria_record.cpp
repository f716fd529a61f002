#include "engine/formats/bestiaries/imoria_record.h"

#include "engine/content/schema.h"
#include "engine/formats/loose/spreadsheet.h"

namespace yendor {
namespace {

const NumberLine* numberOn(RecordLine line) {
    const auto* const found = std::ranges::find(numberLines, line, &NumberLine::line);
    return found != numberLines.end() ? found : nullptr;
}

FlagWord flagsOn(RecordLine line) {
    return static_cast<FlagWord>(static_cast<int>(line) - static_cast<int>(RecordLine::Move));
}

int numberFrom(const NumberLine& number, std::string_view text) {
    const Column& column = *schemaOf(TableId::Monsters).column(number.column);
    const std::optional<int> value = parseNumber<int>(trimmed(text));
    if (!value || *value < column.low || *value > column.high)
        fail("its {} must be a whole number from {} to {}", nameOf(number.line), column.low, column.high);
    return *value;
}

/// The full width is what tells the words from each other, and from the numbers around them.
std::uint32_t flagsFrom(FlagWord word, std::string_view text) {
    if (std::ssize(trimmed(text)) != wordOf(word).digits)
        fail("its {} must be {} hex digits", wordOf(word).title, wordOf(word).digits);
    return parseFlags(word, text);
}

char32_t glyphFrom(std::string_view text) {
    const std::u32string characters = fromUtf8(text == " " ? text : trimmed(text));
    if (characters.size() != 1 || isControl(characters.front()))
        fail("its symbol must be one character");
    return characters.front();
}

Dice hitDiceFrom(std::string_view text) {
    const std::optional<Dice> dice = parsePlainDice(trimmed(text));
    if (!dice)
        fail("its hit dice must look like 5d8");
    return *dice;
}

/// A share of the usual rate as Imoria's steps: 2 is double, 0 half and -1 a third.
int stepsOf(const Rules& rules, int speed) {
    if (rules.speedScale == SpeedScale::Steps)
        return speed;
    const int usual = std::max(rules.actionCost, 1);
    if (speed >= usual)
        return (speed + usual / 2) / usual;
    return speed <= 0 ? -fastestPace : std::max(2 - (usual + speed / 2) / speed, -fastestPace);
}

} // namespace

bool isRecordLabel(std::string_view text) {
    return trimmed(text).starts_with("---") && std::ranges::any_of(text, isDigit);
}

void readLine(ImoriaRecord& record, RecordLine line, std::string_view text) {
    if (const NumberLine* const number = numberOn(line)) {
        record.*number->inRecord = numberFrom(*number, text);
        return;
    }
    switch (line) {
    case RecordLine::Label:
        if (!trimmed(text).starts_with("---"))
            fail("it must open with a label, such as --- 001 ---");
        record.label = text;
        break;
    case RecordLine::Name:
        if (trimmed(text).empty())
            fail("its name is missing");
        record.name = text;
        break;
    case RecordLine::Glyph: record.glyph = glyphFrom(text); break;
    case RecordLine::HitDice: record.hitDice = hitDiceFrom(text); break;
    case RecordLine::Attacks: record.attacks = parseAttackString(text); break;
    default: record.flags(flagsOn(line)) = flagsFrom(flagsOn(line), text);
    }
}

std::string lineText(const ImoriaRecord& record, RecordLine line) {
    if (const NumberLine* const number = numberOn(line))
        return std::to_string(record.*number->inRecord);
    switch (line) {
    case RecordLine::Label: return record.label;
    case RecordLine::Name: return record.name;
    case RecordLine::Glyph: return toUtf8(record.glyph);
    case RecordLine::HitDice: return toText(record.hitDice);
    case RecordLine::Attacks: return attackString(record.attacks);
    default: return flagsText(flagsOn(line), record.flags(flagsOn(line)));
    }
}

std::string_view keptLine(const Monster& monster, RecordLine line) {
    const std::vector<std::string_view> lines = split(monster.fileRecord, '\n');
    const auto index = static_cast<std::size_t>(line);
    return index < lines.size() ? lines[index] : std::string_view();
}

void keepLine(Monster& monster, RecordLine line, std::string_view text) {
    std::string kept;
    for (const auto& each : words<RecordLine>)
        kept.append(each.value == line ? text : keptLine(monster, each.value)).append("\n");
    monster.fileRecord = kept.substr(0, kept.find_last_not_of('\n') + 1);
}

ImoriaRecord recordOf(const Pack& pack, const Monster& monster) {
    ImoriaRecord record{.name = monster.name,
                        .glyph = monster.glyph,
                        .hitDice = plainDice(monster.hitPoints, monster.level),
                        .attacks = codedAttacksOf(pack, monster)};
    for (const NumberLine& number : numberLines)
        record.*number.inRecord = monster.*number.inMonster;
    record.speed = stepsOf(pack.rules, monster.speed);
    for (const auto& word : words<FlagWord>)
        record.flags(word.value) = flagsOf(pack, monster, word.value);
    return record;
}

void applyRecord(const Pack& pack, const ImoriaRecord& record, Monster& monster) {
    monster.name = record.name;
    monster.glyph = record.glyph;
    monster.hitPoints = record.hitDice;
    for (const NumberLine& number : numberLines)
        monster.*number.inMonster = record.*number.inRecord;
    for (const auto& word : words<FlagWord>)
        setFlags(pack, monster, word.value, record.flags(word.value));
    setCodedAttacks(pack, monster, record.attacks);
    for (const Trait& trait : traitsByName(pack, monster)) {
        const auto own = std::ranges::find_if(monster.traits, [&](const Trait& each) {
            return each.word == trait.word && each.subject == trait.subject;
        });
        (own != monster.traits.end() ? *own : monster.traits.emplace_back()) = trait;
    }
}

bool isBoss(const ImoriaRecord& record, std::size_t recordsAfter) {
    constexpr int shallowestBoss = 50;
    return recordsAfter < bossesInFile &&
           (record.level >= shallowestBoss || (record.flags(FlagWord::Move) & winningBit) != 0);
}

} // namespace yendor
