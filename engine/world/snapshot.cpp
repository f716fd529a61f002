#include "engine/world/snapshot.h"

#include "engine/base/cbor.h"
#include "engine/base/limits.h"
#include "engine/world/description.h"

#include <xxhash.h>

namespace yendor {
namespace {

template <typename T>
inline constexpr bool isShared = false;
template <typename T>
inline constexpr bool isShared<Shared<T>> = true;

Digest digestOfBytes(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

template <typename T>
Digest digestOfPart(const Shared<T>& part);

class Encoder {
public:
    template <typename T>
    static std::string encode(const T& value) {
        Encoder encoder;
        encoder.put(value);
        return encoder.out_.take();
    }

private:
    void put(int value) { out_.integer(value); }
    void put(bool value) { out_.flag(value); }
    void put(std::uint64_t value) { out_.natural(value); }
    void put(const std::string& text) { out_.text(text); }
    void put(Random random) { put(random.state); }
    void put(Dice dice) { put(toText(dice)); }
    void put(Ratio ratio) { put(toText(ratio)); }
    void put(Point point) { putAll(std::array{point.x, point.y}); }
    void put(Rect box) { putAll(std::array{box.left, box.top, box.right, box.bottom}); }

    template <typename Tag, typename Rep>
    void put(Id<Tag, Rep> id) {
        out_.integer(id.value);
    }

    template <Named Enum>
    void put(Enum value) {
        out_.text(nameOf(value));
    }

    template <typename Enum>
    void put(const WordSet<Enum>& set) {
        std::vector<Enum> members;
        for (const auto& word : words<Enum>) {
            if (set.has(word.value))
                members.push_back(word.value);
        }
        putAll(members);
    }

    template <typename T>
    void put(const std::vector<T>& values) {
        putAll(values);
    }

    template <typename Range>
    void putAll(const Range& values) {
        out_.beginArray(values.size());
        for (const auto& value : values)
            put(value);
    }

    /// Width, height, then runs of equal cells as value and length.
    template <typename Cell>
    void put(const Grid<Cell>& grid) {
        std::vector<int> numbers{grid.width(), grid.height()};
        const std::span<const Cell> cells = grid.cells();
        for (auto run = cells.begin(); run != cells.end();) {
            const auto end = std::find_if(run, cells.end(), [&](Cell cell) { return cell != *run; });
            numbers.push_back(static_cast<int>(run->value));
            numbers.push_back(static_cast<int>(end - run));
            run = end;
        }
        putAll(numbers);
    }

    template <typename T>
    void put(const Shared<T>& part) {
        put(digestOfPart(part));
    }

    /// Only one that is set gets here, since unset is the default.
    template <typename T>
    void put(const std::optional<T>& value) {
        if (value)
            put(*value);
    }

    template <Described T>
    void put(const T& value) {
        static const T blank{};
        out_.beginMap();
        forEachMember<T>([&](std::string_view name, auto member) {
            if constexpr (!isShared<std::remove_cvref_t<decltype(value.*member)>>) {
                if (value.*member == blank.*member)
                    return;
            }
            out_.text(name);
            put(value.*member);
        });
        out_.endMap();
    }

    CborWriter out_;
};

template <typename T>
Digest digestOfPart(const Shared<T>& part) {
    return part.digest([](const T& value) { return digestOfBytes(Encoder::encode(value)); });
}

using Fetch = std::function<std::string(Digest)>;

class Decoder {
public:
    template <typename T>
    static T decode(Digest digest, const Fetch& fetch, std::size_t& room) {
        const std::string bytes = fetch(digest);
        if (digestOfBytes(bytes) != digest)
            fail("part {} does not match its digest", digestText(digest));
        Decoder decoder(bytes, fetch, room);
        decoder.spend(sizeof(T));
        T value;
        decoder.get(value);
        if (!decoder.in_.atEnd())
            fail("part {} has bytes after its end", digestText(digest));
        return value;
    }

private:
    Decoder(std::string_view bytes, const Fetch& fetch, std::size_t& room)
        : in_(bytes), fetch_(&fetch), room_(&room) {}

    /// Two bytes can stand for a whole monster, and six for a whole map, so memory is counted before it is
    /// taken.
    void spend(std::size_t bytes) {
        if (bytes > *room_)
            fail("its state passes the limit of {} MiB", largestUnpacked >> 20U);
        *room_ -= bytes;
    }

    int within(std::int64_t low, std::int64_t high) {
        const std::int64_t value = in_.integer();
        if (value < low || value > high)
            fail("the number {} is out of range", value);
        return static_cast<int>(value);
    }

    template <typename T>
    static T known(const std::optional<T>& value, std::string_view text) {
        if (!value)
            fail("'{}' means nothing to this release", printable(text));
        return *value;
    }

    void get(int& value) { value = within(-largestNumber, largestNumber); }
    void get(bool& value) { value = in_.flag(); }
    void get(std::uint64_t& value) { value = in_.natural(); }
    void get(std::string& text) { text = in_.text(); }
    void get(Random& random) { get(random.state); }
    void get(Point& point) { getCoordinates({&point.x, &point.y}); }
    void get(Rect& box) { getCoordinates({&box.left, &box.top, &box.right, &box.bottom}); }

    void get(Dice& dice) {
        const std::string_view text = in_.text();
        dice = known(parseDice(text), text);
    }

    void get(Ratio& ratio) {
        const std::string_view text = in_.text();
        ratio = known(parseRatio(text), text);
    }

    void getCoordinates(std::initializer_list<int*> coordinates) {
        if (in_.beginArray() != coordinates.size())
            fail("a place has the wrong number of coordinates");
        for (int* const coordinate : coordinates)
            *coordinate = within(-1, longestMapSide);
    }

    template <typename Tag, typename Rep>
    void get(Id<Tag, Rep>& id) {
        id.value = static_cast<Rep>(
            within(0, std::min<std::int64_t>(std::numeric_limits<Rep>::max(), largestNumber)));
    }

    template <Named Enum>
    void get(Enum& value) {
        const std::string_view text = in_.text();
        value = known(wordNamed<Enum>(text), text);
    }

    template <typename Enum>
    void get(WordSet<Enum>& set) {
        std::vector<Enum> members;
        get(members);
        for (const Enum member : members)
            set.add(member);
    }

    template <typename T>
    void get(std::vector<T>& values) {
        const std::size_t size = in_.beginArray();
        if (size > (isShared<T> ? mostKeptLevels : std::size_t{longestMapSide} * longestMapSide))
            fail("a list of {} entries is too long", size);
        spend(size * sizeof(T));
        values.clear();
        values.reserve(size);
        while (values.size() < size)
            get(values.emplace_back());
    }

    template <typename Cell>
    void get(Grid<Cell>& grid) {
        std::size_t numbers = in_.beginArray();
        const int width = within(0, longestMapSide);
        const int height = within(0, longestMapSide);
        // A real game can keep more than the limit in maps of the largest size, so cells count for a third.
        spend(static_cast<std::size_t>(width * height) * sizeof(Cell) / 3);
        grid = Grid<Cell>(width, height);
        for (std::span<Cell> left = grid.cells(); !left.empty(); numbers -= 2) {
            Cell cell;
            get(cell);
            const auto run = static_cast<std::size_t>(within(1, std::ssize(left)));
            std::ranges::fill(left.first(run), cell);
            left = left.subspan(run);
        }
        if (numbers != 2)
            fail("a map has the wrong number of cells");
    }

    template <typename T>
    void get(Shared<T>& part) {
        part = Shared<T>(decode<T>(in_.natural(), *fetch_, *room_));
    }

    template <typename T>
    void get(std::optional<T>& value) {
        get(value.emplace());
    }

    template <Described T>
    void get(T& value) {
        in_.beginMap();
        while (!in_.endMap()) {
            const std::string_view key = in_.text();
            bool found = false;
            forEachMember<T>([&](std::string_view name, auto member) {
                if (name == key) {
                    get(value.*member);
                    found = true;
                }
            });
            if (!found)
                fail("the field '{}' means nothing to this release", printable(key));
        }
    }

    CborReader in_;
    const Fetch* fetch_;
    std::size_t* room_; ///< The bytes that the whole state may still take.
};

using PartVisitor = std::function<void(Digest, const PartEncoder&)>;

template <Described T>
void visitChildren(const T& value, const PartVisitor& visit);

/// Visits the parts that one member holds, which for most is none.
template <typename T>
void visitParts(const T& member, const PartVisitor& visit) {
    if constexpr (isShared<T>) {
        visitChildren(*member, visit);
        visit(digestOfPart(member), [&member] { return Encoder::encode(*member); });
    } else if constexpr (requires {
                             requires isShared<typename T::value_type>;
                             member.has_value();
                         }) {
        if (member)
            visitParts(*member, visit);
    } else if constexpr (requires { requires isShared<typename T::value_type>; }) {
        for (const auto& part : member)
            visitParts(part, visit);
    }
}

template <Described T>
void visitChildren(const T& value, const PartVisitor& visit) {
    forEachMember<T>([&](std::string_view /*name*/, auto member) { visitParts(value.*member, visit); });
}

void refreshMonsters(const Pack& pack, Shared<Level>& level) {
    for (Creature& monster : level.edit().monsters)
        refresh(pack, monster);
}

} // namespace

std::string digestText(Digest digest) {
    return fmt::format("{:016x}", digest);
}

Digest digestOf(const GameState& state) {
    return digestOfBytes(Encoder::encode(state));
}

Digest forEachPart(const GameState& state, const PartVisitor& visit) {
    forEachKeptPart(state, visit);
    return forEachPartInPlay(state, visit);
}

Digest forEachPartInPlay(const GameState& state, const PartVisitor& visit) {
    forEachMember<GameState>([&](std::string_view /*name*/, auto member) {
        if constexpr (!std::same_as<decltype(member), decltype(&GameState::kept)>)
            visitParts(state.*member, visit);
    });
    const std::string root = Encoder::encode(state);
    const Digest digest = digestOfBytes(root);
    visit(digest, [&root] { return std::string(root); });
    return digest;
}

void forEachKeptPart(const GameState& state, const PartVisitor& visit) {
    visitParts(state.kept, visit);
}

Digest keptDigestOf(const GameState& state) {
    return state.kept ? digestOfPart(*state.kept) : 0;
}

GameState readState(const Pack& pack, Digest root, const Fetch& fetch) {
    std::size_t room = largestUnpacked;
    auto state = Decoder::decode<GameState>(root, fetch, room);
    refresh(pack, state.hero);
    refreshMonsters(pack, state.level);
    if (state.kept) {
        for (Shared<Level>& level : state.kept->edit().levels)
            refreshMonsters(pack, level);
    }
    if (state.pursuers) {
        for (Pursuer& pursuer : state.pursuers->edit().list)
            refresh(pack, pursuer.monster);
    }
    if (const std::string broken = brokenInvariant(pack, state); !broken.empty())
        throw Error(broken);
    return state;
}

} // namespace yendor
