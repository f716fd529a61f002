#pragma once

#include "engine/content/schema.h"

#include <unordered_set>

namespace yendor {

/// The rows that some game could meet: those that the generator, a hero or a drawn level provides, and all
/// that they in turn summon, drop or inflict.
class Presence {
public:
    explicit Presence(const Pack& pack);

    template <TableId Table, typename Rep>
    bool has(RowId<Table, Rep> id) const {
        return found_.contains(keyOf({Table, id.value}));
    }

private:
    static std::int64_t keyOf(Reference row) {
        return std::int64_t{row.id} << 8U | static_cast<int>(row.table);
    }

    void addGenerated();
    void add(Reference row);
    template <TableId Table, typename Rep>
    void add(RowId<Table, Rep> id) {
        add({Table, id.value});
    }
    void follow(Reference row);
    void follow(const Effects& effects);

    const Pack* pack_;
    std::unordered_set<std::int64_t> found_;
    std::vector<Reference> unfollowed_;
};

} // namespace yendor
