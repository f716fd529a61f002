// Reads Imoria's monsters.dat.
#include "engine/formats/bestiaries/bestiary_reading.h"
#include "engine/formats/decoding.h"

namespace yendor {
namespace {

using Lines = std::span<const std::string_view>;

/// Without the blank lines at the end, or the mark with which DOS ends a file.
std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    const auto isPadding = [](std::string_view line) { return trimmed(line).empty() || line == "\x1A"; };
    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        if (lines.size() < mostRows * recordLength)
            lines.push_back(line);
        else if (!isPadding(line))
            fail("it is beyond the limit of {} records", mostRows);
    }
    while (!lines.empty() && isPadding(lines.back()))
        lines.pop_back();
    return lines;
}

/// What the distance to the next label says about a record, if that is wrong.
std::string misalignmentOf(Lines lines) {
    const auto length = std::find_if(lines.begin() + 1, lines.end(), isRecordLabel) - lines.begin();
    if (std::cmp_equal(length, recordLength))
        return {};
    if (length == std::ssize(lines) && lines.size() < recordLength)
        return fmt::format(
            "the file is cut short, or lacks a line: it ends after {} of this record's {} lines", length,
            recordLength);
    if (std::cmp_equal(length, 2 * recordLength - 1))
        return "the record after it has no label";
    return fmt::format("it has {} where Imoria has {}: a line is {}, or the file is from another Moria",
                       counted(length, "line"), recordLength,
                       std::cmp_less(length, recordLength) ? "missing" : "extra");
}

/// Reads the record that `lines` open with. Returns what is wrong with it, if anything.
std::optional<Remark> readEntry(Lines lines, std::size_t number, BestiaryEntry& entry) {
    const auto refusal = [&](std::size_t index, std::string_view cause) {
        const std::string named = entry.record.name.empty() ? "" : fmt::format(" ({})", entry.record.name);
        return Remark{.line = entry.line + static_cast<int>(index),
                      .value = std::string(lines[index]),
                      .text = fmt::format("record {}{}: {}", number, named, cause)};
    };
    const std::string misalignment = misalignmentOf(lines);
    const std::size_t length = std::min(lines.size(), recordLength);
    for (std::size_t index = 0; index < length; ++index) {
        try {
            readLine(entry.record, static_cast<RecordLine>(index), lines[index]);
        } catch (const Error& error) {
            std::string cause = error.what();
            if (index == 0 && number == 1)
                cause += "; this is not Imoria's monsters.dat, though it may be another Moria's";
            else if (index > 0 && !misalignment.empty())
                appendListed(cause, misalignment, "; ");
            return refusal(index, cause);
        }
        appendListed(entry.spelling, lines[index], "\n");
    }
    if (length < recordLength)
        return refusal(length - 1, misalignment);
    if (lines.size() > length && !trimmed(lines[length]).starts_with("---"))
        return refusal(length, misalignment);
    return std::nullopt;
}

} // namespace

/// A file named `.dat` that is no table is Imoria's, to be read or refused as that.
bool isImoriaFile(std::string_view text, std::string_view fileName) {
    const std::string_view first = takeFirstFilledLine(text);
    // The Morias that keep their creatures in C write the flags as 0x...
    const bool isTable = first.find_first_of(",;\t[{") != first.npos && !containsText(first, "0x");
    return (lowered(fileName).ends_with(wordOf(BestiaryFormat::Imoria).extension) && !isTable) ||
           (isRecordLabel(first) && parseNumber<int>(trimmed(takeLine(text))));
}

BestiaryReading readImoriaFile(std::string_view text, const BestiarySource& /*source*/) {
    const std::vector<std::string_view> all = linesOf(text);
    if (all.empty())
        fail("it is empty");
    BestiaryReading reading;
    Lines lines(std::ranges::find_if(all, [](std::string_view line) { return !trimmed(line).empty(); }),
                all.end());
    for (; !lines.empty(); lines = lines.subspan(recordLength)) {
        BestiaryEntry entry{.line = static_cast<int>(all.size() - lines.size()) + 1};
        if (std::optional<Remark> fault = readEntry(lines, reading.entries.size() + 1, entry))
            return {.remarks = {std::move(*fault)}};
        entry.boss = isBoss(entry.record, lines.size() / recordLength - 1);
        if (entry.record.noticeRange == 0)
            reading.adaptations.push_back(
                {entry.record.name, entry.line, Adapted::Approximated, "noticing range", "0", "no limit"});
        reading.entries.push_back(std::move(entry));
    }
    if (const std::string_view last = all.back(); std::to_address(last.end()) == std::to_address(text.end()))
        reading.remarks.push_back({.severity = Severity::Warning,
                                   .line = static_cast<int>(all.size()),
                                   .value = std::string(last),
                                   .text = "the last line has no line end; if the file was cut here, this "
                                           "magic resistance is incomplete"});
    return reading;
}

} // namespace yendor
