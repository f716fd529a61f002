// What a save holds: checkpoints, commands, and the pages that salvage reads.
#include "engine/base/cbor.h"
#include "engine/bot/bot.h"
#include "engine/input/key.h"
#include "engine/play/hero_view.h"
#include "engine/play/narrator.h"
#include "engine/play/percept.h"
#include "engine/store/exchange.h"
#include "engine/store/page_scan.h"
#include "engine/world/snapshot.h"
#include "tests/fuzz/targets.h"

#include <QTemporaryDir>

#include <SQLiteCpp/Database.h>
#include <xxhash.h>

#include <map>

namespace yendor::fuzz {
namespace {

// A checkpoint's parts name each other by digest and count their own lengths, so nearly any change to their
// bytes would be refused at once. The input is therefore the same CBOR in a notation with neither:
//
//     (a part, in place of its digest)  {a map}  [a list]  "text"  -12  y  n  <bytes as they stand>

using Parts = std::map<Digest, std::string>;

class Assembler {
public:
    Assembler(std::string_view notation, Parts& parts) : rest_(notation), parts_(parts) {}

    Digest part(int depth = 0) {
        std::string bytes;
        values(')', bytes, depth);
        const Digest digest = XXH3_64bits(bytes.data(), bytes.size());
        parts_[digest] = std::move(bytes);
        return digest;
    }

private:
    /// Returns their count.
    std::size_t values(char closing, std::string& bytes, int depth) {
        if (depth > 32)
            fail("the notation nests too deep");
        std::size_t count = 0;
        for (rest_ = trimmed(rest_); !rest_.empty() && rest_.front() != closing; rest_ = trimmed(rest_)) {
            bytes += value(depth + 1);
            ++count;
        }
        takeUpTo(closing, rest_);
        return count;
    }

    std::string value(int depth) {
        CborWriter out;
        const char opening = rest_.front();
        if (std::string_view("({[\"<yn").find(opening) == std::string_view::npos)
            return number();
        rest_.remove_prefix(1);
        std::string inside;
        switch (opening) {
        case '(': out.natural(part(depth)); break;
        case '"': out.text(takeUpTo('"', rest_)); break;
        case '<': return std::string(takeUpTo('>', rest_));
        case '[': out.beginArray(values(']', inside, depth)); break;
        case '{': values('}', inside, depth); return '\xBF' + inside + '\xFF';
        default: out.flag(opening == 'y');
        }
        return out.take() + inside;
    }

    std::string number() {
        const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("-0123456789"));
        rest_.remove_prefix(digits.size());
        CborWriter out;
        if (const std::optional natural = parseNumber<std::uint64_t>(digits))
            out.natural(*natural);
        else if (const std::optional negative = parseNumber<std::int64_t>(digits))
            out.integer(*negative);
        else
            fail("this is not the notation");
        return out.take();
    }

    std::string_view rest_;
    Parts& parts_;
};

/// Of the next value.
std::string notationOf(CborReader& in, const Parts& parts) {
    const auto isNext = [&](auto read) {
        try {
            CborReader trial = in;
            (trial.*read)();
            return true;
        } catch (const Error&) {
            return false;
        }
    };
    std::string inside;
    if (isNext(&CborReader::natural)) {
        const std::uint64_t number = in.natural();
        if (!parts.contains(number))
            return fmt::format("{} ", number);
        CborReader part(parts.at(number));
        return '(' + notationOf(part, parts) + ")\n";
    }
    if (isNext(&CborReader::text))
        return '"' + replaced(std::string(in.text()), "\"", "'") + '"';
    if (isNext(&CborReader::beginArray)) {
        for (std::size_t left = in.beginArray(); left > 0; --left)
            inside += notationOf(in, parts);
        return '[' + inside + ']';
    }
    if (isNext(&CborReader::beginMap)) {
        for (in.beginMap(); !in.endMap();)
            inside += notationOf(in, parts);
        return '{' + inside + '}';
    }
    if (isNext(&CborReader::flag))
        return in.flag() ? "y" : "n";
    return fmt::format("{} ", in.integer());
}

std::pair<Digest, Parts> partsOf(const GameState& state) {
    Parts parts;
    const Digest root =
        forEachPart(state, [&](Digest digest, const PartEncoder& encode) { parts[digest] = encode(); });
    return {root, std::move(parts)};
}

GameState stateOf(const Pack& pack, Digest root, const Parts& parts) {
    return readState(pack, root, [&](Digest digest) {
        if (!parts.contains(digest))
            fail("a part is missing");
        return parts.at(digest);
    });
}

/// Asks all that the window does after a command.
void play(Game& game, const Command& command) {
    narrate(game, game.apply(command).events);
    const HeroView view(game);
    view.statusLine();
    view.things();
    view.inventory();
    view.question();
}

/// "A sound state cannot crash the engine."
void playOn(Game game) {
    Random random = Random::stream(digestOf(game.state()), "fuzz");
    const auto any = [&](const auto& choices) { return Roller(random).pick(choices, "fuzz"); };
    HeroView(game).mapRows();
    for (int left = 6; left > 0; --left) {
        const std::vector<PackEntry> carried = HeroView(game).inventory();
        play(game, {.kind = left % 2 == 0 ? any(words<CommandKind>).value : CommandKind::Step,
                    .direction = any(words<Direction>).value,
                    .item = carried.empty() ? ItemId() : any(carried).id});
    }
}

void readCheckpoint(std::string_view input) {
    const std::shared_ptr<const Pack> pack = packNamed(takeUpTo('\n', input));
    Parts parts;
    const Digest root = Assembler(input, parts).part();
    GameState state = stateOf(*pack, root, parts);
    requireAccepted("the checkpoint as written", [&] {
        const auto [written, itsParts] = partsOf(state);
        require(digestOf(stateOf(*pack, written, itsParts)) == written, "a checkpoint reads back");
    });
    playOn(Game(pack, std::move(state)));
}

/// The auto-player's game of each pack, early and a little later.
Inputs writtenCheckpoints() {
    Inputs inputs;
    for (const std::string_view name : seedPacks) {
        Game game(packNamed(name), NewGame{.seed = 1});
        Bot bot(game.sharedPack());
        for (int played = 0; played <= 400 && game.state().status == Status::Playing; ++played) {
            if (played % 400 == 0) {
                const auto [root, parts] = partsOf(game.state());
                CborReader in(parts.at(root));
                inputs.push_back(fmt::format("{}\n{}", name, notationOf(in, parts)));
            }
            const Command command = bot.decide(HeroView(game)).command;
            const Outcome outcome = game.apply(command);
            bot.observe(HeroView(game), command, perceive(game, outcome));
        }
    }
    return inputs;
}

/// A line is a command as a save records it, or the name of a key.
void readCommands(std::string_view input) {
    static std::map<std::shared_ptr<const Pack>, Game> starts;
    const std::shared_ptr<const Pack> pack = packNamed(takeUpTo('\n', input));
    Game game = starts.try_emplace(pack, pack, NewGame{.seed = 1}).first->second;
    for (int left = 20; left > 0 && !input.empty(); --left) {
        const std::string_view line = takeUpTo('\n', input);
        if (const std::optional<KeyCode> key = keyCalled(line)) {
            require(keyCalled(keyName(*key)) == key, "the name of a key reads back");
            continue;
        }
        const Command command = parseCommand(line);
        requireAccepted("the command as written",
                        [&] { require(parseCommand(toText(command)) == command, "a command reads back"); });
        play(game, command);
        const std::string broken = brokenInvariant(*pack, game.state());
        require(broken.empty(), "the game is free of this: " + broken);
    }
}

Inputs writtenCommands() {
    Inputs inputs{"hack\nCtrl+R\nShift+Tab\nF5\nAlt+X\nh\n"};
    for (const std::string_view name : seedPacks) {
        const Game game(packNamed(name), NewGame{.seed = 1});
        const ItemId item = HeroView(game).inventory().front().id;
        std::string input = fmt::format("{}\n", name);
        for (const auto& kind : words<CommandKind>) {
            Command command{.kind = kind.value, .direction = Direction::East, .item = item, .count = 1};
            if (kind.value == CommandKind::NameMonster || kind.value == CommandKind::Engrave)
                command = {.kind = kind.value, .text = "Fido", .at = game.state().hero.at};
            inputs.push_back(input + toText(command) + "\nrest\n");
        }
    }
    return inputs;
}

/// The input is a database, and perhaps then its log.
void readPages(std::string_view input) {
    constexpr std::string_view logMark = "\x37\x7F\x06";
    const std::string_view file = input.substr(0, input.find(logMark));
    const std::string_view log = input.substr(file.size());
    const RowVisitor visit = [](const ScannedRow& row) {
        require(row.shape.size() == row.cells.size(), "a row has a letter for each cell");
        for (const ScannedCell& cell : row.cells)
            printable(cell.bytes);
    };
    scanFile(file, visit);
    scanLog(file, log, visit);
    rowsOnLeaf(file, 2);
    hasStrandedCommits(file, log, 0);
}

/// Small pages, so that a short file has a tree, an index and an overflow.
Inputs writtenPages() {
    const QTemporaryDir folder;
    const std::string path = folder.filePath("seed.db").toStdString();
    SQLite::Database database(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    database.exec("PRAGMA page_size = 512;"
                  "CREATE TABLE parts (id INTEGER PRIMARY KEY, name TEXT UNIQUE, weight, bytes);"
                  "INSERT INTO parts VALUES (1, 'root', 0.5, zeroblob(900)), (70000, 'level', -300, NULL)");
    const std::string alone = readImportFile(path);
    database.exec("PRAGMA journal_mode = WAL; UPDATE parts SET weight = 1; DELETE FROM parts WHERE id > 1");
    return {alone, readImportFile(path) + readImportFile(path + "-wal")};
}

} // namespace

std::vector<Target> gameTargets() {
    return {
        {"checkpoint", "world/*.h", readCheckpoint, writtenCheckpoints},
        {"commands", "play/command.* input/key.cpp", readCommands, writtenCommands},
        {"pages", "store/page_scan.cpp", readPages, writtenPages},
    };
}

} // namespace yendor::fuzz
