#pragma once

#include "engine/check/pack_check.h"

#include <set>

/// What the parts of `checkPack` share.
namespace yendor {

constexpr int wholePercent = 100;

/// A cell of a row.
template <TableId Table, typename Rep>
Place at(RowId<Table, Rep> id, std::string_view column) {
    return {Table, id.value, std::string(column)};
}

inline Place rule(std::string_view name) {
    return {TableId::Rules, 0, std::string(name)};
}

/// The classes of which some kind has a chance.
inline std::set<ClassId> drawableClasses(const Pack& pack) {
    std::set<ClassId> classes;
    for (const ItemKind& kind : pack.items) {
        if (kind.chance > 0)
            classes.insert(kind.itemClass);
    }
    return classes;
}

/// What the checks have found so far.
class Findings {
public:
    void report(Severity severity, Place place, std::string text) {
        std::vector<Problem>& problems = severity == Severity::Error ? errors_ : warnings_;
        problems.push_back(
            {severity, place.table, place.row, std::move(place.column), std::move(text), false, place.at});
    }
    void error(Place place, std::string text) { report(Severity::Error, std::move(place), std::move(text)); }
    void warn(Place place, std::string text) { report(Severity::Warning, std::move(place), std::move(text)); }

    /// Of several rows alike, of which the place is only the first.
    void warnOfGroup(Place first, std::string text) {
        warn(std::move(first), std::move(text));
        warnings_.back().ofGroup = true;
    }

    /// Errors first.
    std::vector<Problem> take() {
        std::ranges::move(warnings_, std::back_inserter(errors_));
        return std::move(errors_);
    }

private:
    std::vector<Problem> errors_;
    std::vector<Problem> warnings_;
};

/// What each part starts from: the pack, and somewhere to put what it finds.
class Examiner {
public:
    Examiner(const Pack& pack, Findings& findings) : pack_(pack), rules_(pack.rules), findings_(findings) {}

protected:
    void warnIf(bool holds, Place place, std::string_view text) {
        if (holds)
            findings_.warn(std::move(place), std::string(text));
    }
    template <TableId Table, typename Rep>
    void warnIf(bool holds, RowId<Table, Rep> row, std::string_view column, std::string_view text) {
        if (holds)
            findings_.warn(at(row, column), std::string(text));
    }

    const Pack& pack_;
    const Rules& rules_;
    Findings& findings_;
};

/// The course of a game: who is met at each depth, what can be found, whether it can be won, and the dungeon
/// plan. Whatever still plays is only a warning.
void checkCourse(const Pack& pack, Findings& findings);
/// The rules and special rooms by which levels are made. A pack with no error here can always make one.
void checkGenerator(const Pack& pack, Findings& findings);
/// Fields that do nothing, or do harm, without some other field.
void checkNeeds(const Pack& pack, Findings& findings);
/// The town and its buildings. A pack with no error here can always lay it out.
void checkTown(const Pack& pack, Findings& findings);
/// Realms, gates and placed items: that their depths exist, and that the hero can get there and back.
void checkRealms(const Pack& pack, Findings& findings);
/// Speeds, spells, types of blow, doors, water, fuel and codes.
void checkProwess(const Pack& pack, Findings& findings);

} // namespace yendor
