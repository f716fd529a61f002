#pragma once

#include "engine/play/game.h"
#include "engine/store/database.h"

#include <map>

namespace yendor {

/// Writes a save's `hero`, `monsters`, `items`, `bill` and `pursuers`, which show the latest state to any
/// SQLite tool. No game is ever read from them. It remembers what it wrote, so as to write only what differs.
class PlainTables {
public:
    explicit PlainTables(Database& database);

    void write(const Game& game);
    /// For when what it wrote was rolled back, or has the names of another pack.
    void forget();

private:
    /// Each item of a level with its holder, or with nobody if it lies on the floor or in a container.
    using HeldItems = std::vector<std::pair<CreatureId, Item>>;

    struct PursuerRow {
        MonsterId kind;
        int hp = 0;
        int maxHp = 0;
        int depth = 0;
        Journey journey = Journey::Chasing;
        int due = 0;

        bool operator==(const PursuerRow&) const = default;
    };

    void writeHero(const Game& game);
    void writeMonsters(const Game& game);
    void writeItems(const Game& game);
    void writeBill(const Game& game);
    void writePursuers(const Game& game);

    Database* database_;
    Statement setHero_;
    Statement dropMonsters_;
    Statement addMonster_;
    Statement dropItems_;
    Statement addItem_;
    Statement dropPursuer_;
    Statement setPursuer_;
    // Each is unset while the table's rows are not known.
    std::optional<HeldItems> items_;
    std::optional<std::vector<Debt>> bill_;
    std::optional<std::map<CreatureId, PursuerRow>> pursuers_;
};

} // namespace yendor
