#pragma once

#include "engine/formats/bestiaries/imoria_attacks.h"
#include "engine/formats/bestiaries/imoria_flags.h"

/// One creature of Imoria's monsters.dat: fifteen lines, with a field on each.
namespace yendor {

enum class RecordLine : std::uint8_t {
    Label,
    NoticeRange,
    Armor,
    Name,
    Move,
    Spell,
    Defense,
    Sleep,
    Experience,
    Speed,
    Glyph,
    HitDice,
    Attacks,
    Level,
    MagicResistance,
};

template <>
inline constexpr auto words<RecordLine> = std::to_array<Word<RecordLine>>({
    {RecordLine::Label, "label"},
    {RecordLine::NoticeRange, "noticing range"},
    {RecordLine::Armor, "armour class"},
    {RecordLine::Name, "name"},
    {RecordLine::Move, "CMOVE"},
    {RecordLine::Spell, "SPELL"},
    {RecordLine::Defense, "CDEFENSE"},
    {RecordLine::Sleep, "sleep"},
    {RecordLine::Experience, "experience"},
    {RecordLine::Speed, "speed"},
    {RecordLine::Glyph, "symbol"},
    {RecordLine::HitDice, "hit dice"},
    {RecordLine::Attacks, "attacks"},
    {RecordLine::Level, "level"},
    {RecordLine::MagicResistance, "magic resistance"},
});

inline constexpr std::size_t recordLength = words<RecordLine>.size();

constexpr RecordLine lineOf(FlagWord word) {
    return static_cast<RecordLine>(static_cast<int>(RecordLine::Move) + static_cast<int>(word));
}

/// What the lines say, whatever the pack.
struct ImoriaRecord {
    std::string label;
    int noticeRange = 0;
    int armor = 0;
    std::string name;
    std::array<std::uint32_t, words<FlagWord>.size()> flagWords = {};
    int sleep = 0;
    int experience = 0;
    int speed = 1;
    char32_t glyph = U'?';
    Dice hitDice;
    CodedAttacks attacks;
    int level = 0;
    int magicResistance = 0;

    std::uint32_t& flags(FlagWord word) { return flagWords.at(static_cast<std::size_t>(word)); }
    std::uint32_t flags(FlagWord word) const { return flagWords.at(static_cast<std::size_t>(word)); }
};

/// A line that is a number, with the range that Imoria's own program holds.
struct NumberLine {
    RecordLine line;
    std::string_view column;
    int ImoriaRecord::* inRecord;
    int Monster::* inMonster;
    int low;
    int high;
};

inline constexpr auto numberLines = std::to_array<NumberLine>({
    {RecordLine::NoticeRange, "notice_range", &ImoriaRecord::noticeRange, &Monster::noticeRange, 0, 127},
    {RecordLine::Armor, "armor", &ImoriaRecord::armor, &Monster::armor, 0, 127},
    {RecordLine::Sleep, "sleep", &ImoriaRecord::sleep, &Monster::sleep, 0, 32'767},
    {RecordLine::Experience, "experience", &ImoriaRecord::experience, &Monster::experience, 0, largestNumber},
    {RecordLine::Speed, "speed", &ImoriaRecord::speed, &Monster::speed, -128, 127},
    {RecordLine::Level, "level", &ImoriaRecord::level, &Monster::level, 0, 127},
    {RecordLine::MagicResistance, "magic_resistance", &ImoriaRecord::magicResistance,
     &Monster::magicResistance, 0, 255},
});

/// Whether a line looks like `--- 001 ---`.
bool isRecordLabel(std::string_view text);
/// Throws Error, giving only the cause.
void readLine(ImoriaRecord& record, RecordLine line, std::string_view text);
/// In its usual spelling.
std::string lineText(const ImoriaRecord& record, RecordLine line);

/// A line of a monster's `file_record`; empty if it has none.
std::string_view keptLine(const Monster& monster, RecordLine line);
void keepLine(Monster& monster, RecordLine line, std::string_view text);

/// The nearest record to a monster, with no label.
ImoriaRecord recordOf(const Pack& pack, const Monster& monster);
/// Sets all that a record decides, and leaves what it cannot hold. Throws Error if the pack lacks a row that
/// it needs.
void applyRecord(const Pack& pack, const ImoriaRecord& record, Monster& monster);

inline constexpr std::size_t bossesInFile = 2;

/// Whether a record with so many after it is a boss. Imoria takes the last two, but those of a part of a
/// bestiary are ordinary: a boss must be deep, or win the game.
bool isBoss(const ImoriaRecord& record, std::size_t recordsAfter);

} // namespace yendor
