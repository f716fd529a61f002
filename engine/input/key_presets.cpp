#include "engine/input/key_presets.h"

namespace yendor {
namespace {

/// Keys for an action, the best first.
struct Wish {
    Action action;
    std::u32string_view keys;
};

/// The arrows preset. Where two share a key, no built-in pack has both.
constexpr auto commonLetters = std::to_array<Wish>({
    {Action::Rest, U". "},
    {Action::Search, U"s"},
    {Action::Descend, U">"},
    {Action::Ascend, U"<"},
    {Action::Quaff, U"q"},
    {Action::Read, U"r"},
    {Action::Eat, U"e"},
    {Action::Zap, U"z"},
    {Action::ZapAnywhere, U"Z"},
    {Action::Throw, U"t"},
    {Action::ThrowAgain, U"f"},
    {Action::Fight, U"k"},
    {Action::FightToDeath, U"K"},
    {Action::Wield, U"w"},
    {Action::Equip, U"w"},
    {Action::Wear, U"W"},
    {Action::TakeOff, U"T"},
    {Action::Unequip, U"T"},
    {Action::PutOn, U"P"},
    {Action::Remove, U"R"},
    {Action::Drop, U"d"},
    {Action::DropSeveral, U"D"},
    {Action::Tunnel, U"D"},
    {Action::Call, U"n"},
    {Action::NameMonster, U"N"},
    {Action::Inventory, U"i"},
    {Action::ShowItem, U"I"},
    {Action::InventoryByClass, U"I"},
    {Action::Discoveries, U"\\"},
    {Action::NameTrap, U"^"},
    {Action::ExplainSymbol, U"/"},
    {Action::Help, U"?"},
    {Action::Options, U"O"},
    {Action::Version, U"V"},
    {Action::SaveAndLeave, U"S"},
    {Action::Quit, U"Q"},
    {Action::PickUp, U"g,"},
    {Action::LookHere, U":"},
    {Action::Pay, U"p"},
    {Action::Engrave, U"E"},
    {Action::Equipment, U"E"},
    {Action::Apply, U"a"},
    {Action::Cast, U"m"},
    {Action::ListSpells, U"M"},
    {Action::Study, U"y"},
    {Action::Open, U"o"},
    {Action::Close, U"c"},
    {Action::Exchange, U"X"},
    {Action::Pour, U"F"},
    {Action::Look, U"l;"},
    {Action::Overview, U"v"},
    {Action::Buy, U"b"},
    {Action::Sell, U"$"},
    {Action::ShowGold, U"$"},
    {Action::Lodge, U"L"},
    {Action::Quest, U"A"},
    {Action::Give, U"G"},
    {Action::Journal, U"j"},
    {Action::Explore, U"x"},
    {Action::Travel, U"_"},
    {Action::ItemMenu, U"u"},
    {Action::RestUntilHealed, U"h"},
    {Action::Recall, U"C"},
    {Action::History, U"H"},
    {Action::StepOver, U"J"},
    {Action::CarefulRunPrefix, U"U"},
    {Action::CarefulRunOverPrefix, U"Y"},
    {Action::ShowWeapon, U")"},
    {Action::ShowArmor, U"["},
    {Action::ShowRings, U"="},
    {Action::ShowStatus, U"@"},
    {Action::Extended, U"#"},
    {Action::SearchMode, U"#"},
    {Action::LastMessage, U"\x10"},
    {Action::Redraw, U"\x12"},
});

/// Where the laptop preset puts what its block has displaced: on the letters that no longer move.
constexpr auto spareLetters = std::to_array<Wish>({
    {Action::Quaff, U"u"},
    {Action::Eat, U"n"},
    {Action::Wield, U"h"},
    {Action::Equip, U"h"},
    {Action::Wear, U"H"},
    {Action::Drop, U"l"},
    {Action::Zap, U"j"},
    {Action::ZapAnywhere, U"J"},
    {Action::Apply, U"yY"},
    {Action::DropSeveral, U"L"},
    {Action::Close, U"k"},
    {Action::Call, U"kN"},
    {Action::Explore, U"b"},
    {Action::Quit, U"K"},
    {Action::Look, U";"},
});

constexpr char32_t exploreKey = U'x';

struct ComfortKeys {
    Action action;
    std::u32string_view plain; ///< It takes the first of these that is free, if it has no key yet.
    char32_t sure;             ///< No pack can bind this.
};

constexpr auto comfortKeys = std::to_array<ComfortKeys>({
    {Action::Explore, U"xoXO*", Key::withAlt | U'x'},
    {Action::Travel, U"_", Key::withAlt | U'w'},
    {Action::TravelDown, U"", Key::withAlt | U'>'},
    {Action::TravelUp, U"", Key::withAlt | U'<'},
    {Action::Interact, U"\r", Key::withAlt | U'e'},
    {Action::Look, U";", Key::withAlt | U'l'},
    {Action::RestUntilHealed, U"RZ", Key::withAlt | U'z'},
    {Action::ItemMenu, U"a", Key::withAlt | U'i'},
    {Action::NextTarget, U"", Key::tab},
    {Action::PreviousTarget, U"", Key::backTab},
    {Action::ThrowAgain, U"f'", Key::withAlt | U't'},
    {Action::Recall, U"C", Key::withAlt | U'r'},
    {Action::Discoveries, U"D\\", Key::withAlt | U'd'},
    {Action::History, U"M", Key::withAlt | U'm'},
    {Action::Surroundings, U"", Key::withAlt | U's'},
});

/// The laptop's block, row by row.
constexpr std::array blockDirections{Direction::NorthWest, Direction::North, Direction::NorthEast,
                                     Direction::West,      Direction::None,  Direction::East,
                                     Direction::SouthWest, Direction::South, Direction::SouthEast};

bool isSmallLetter(char32_t code) {
    return code >= U'a' && code <= U'z';
}

char32_t capitalOf(char32_t letter) {
    return letter - (U'a' - U'A');
}

bool isWalking(Action action) {
    return action == Action::Step || action == Action::Run;
}

/// A keymap in the making.
class KeyLayout {
public:
    explicit KeyLayout(const Pack& pack) : bare_(pack) {}

    std::vector<Keymap::Entry> finish() { return std::move(entries_); }

    void addPacksOwn(bool withWalking) {
        for (const Binding& binding : bare_.pack().keys) {
            for (std::size_t index = 0; index < binding.keys.size(); ++index) {
                if (withWalking || !isWalking(binding.action))
                    offer(binding.keys[index].code, meaningAt(binding, index));
            }
        }
    }

    /// Frees the key that the tutorial teaches, if the pack has another for what it does with it.
    void spareForExploring() {
        const std::optional<Meaning> holder = bare_.meaningOf({exploreKey});
        if (holder && bare_.keysOf(*holder).size() > 1 && !bare_.keyFor({Action::Explore}))
            std::erase_if(entries_, [](const Keymap::Entry& entry) { return entry.key.code == exploreKey; });
    }

    void addCommonLetters() {
        for (const Wish& wish : commonLetters) {
            for (const char32_t code : wish.keys)
                offer(code, {wish.action});
        }
        for (const Meaning meaning : displaced()) {
            for (const KeyCode key : bare_.keysOf(meaning))
                offer(key.code, meaning);
        }
    }

    void addBlock(std::u32string_view block) {
        for (std::size_t index = 0; index < blockDirections.size(); ++index) {
            if (const Direction direction = blockDirections.at(index); direction != Direction::None) {
                offer(block[index], {Action::Step, direction});
                offer(capitalOf(block[index]), {Action::Run, direction});
            }
        }
        addPacksOwn(false);
        for (const Wish& wish : spareLetters)
            offerOne(wish.keys, {wish.action});
    }

    /// Finds a key for each action that has lost the pack's: a letter of its name if it can be.
    void rehouse() {
        const std::u32string alphabet = U"abcdefghijklmnopqrstuvwxyz";
        for (const Meaning meaning : displaced()) {
            std::u32string letters = fromUtf8(nameOf(meaning.action)) + alphabet;
            std::erase_if(letters, [](char32_t code) { return !isSmallLetter(code); });
            std::u32string wanted;
            for (const char32_t letter : letters)
                wanted += {letter, capitalOf(letter)};
            offerOne(wanted + U"!%&(\"|~{}", meaning);
        }
    }

    void addComforts() {
        for (const ComfortKeys& comfort : comfortKeys) {
            offerOne(comfort.plain, {comfort.action});
            offer(comfort.sure, {comfort.action});
        }
        // The keypad's point, and what a newcomer tries.
        offer(U'.', {Action::Rest});
    }

    void rebind(Meaning meaning, const std::vector<KeyCode>& keys) {
        if (!bare_.offers(meaning.action))
            return;
        std::erase_if(entries_, [&](const Keymap::Entry& entry) {
            return entry.meaning == meaning || std::ranges::count(keys, entry.key) > 0;
        });
        for (const KeyCode key : keys)
            offer(key.code, meaning);
    }

private:
    bool hasKey(Meaning meaning) const {
        return std::ranges::count(entries_, meaning, &Keymap::Entry::meaning) > 0;
    }

    /// The arrows see to walking.
    std::vector<Meaning> displaced() const {
        std::vector<Meaning> meanings = bare_.offered();
        std::erase_if(meanings, [this](Meaning meaning) {
            return isWalking(meaning.action) || hasKey(meaning) || !bare_.keyFor(meaning);
        });
        return meanings;
    }

    /// Binds a key, if it is free and the pack has the action.
    void offer(char32_t code, Meaning meaning) {
        const bool free = std::ranges::count(entries_, KeyCode{code}, &Keymap::Entry::key) == 0;
        if (free && code != 0 && code != Key::escape && bare_.offers(meaning.action))
            entries_.push_back({{code}, meaning});
    }

    void offerOne(std::u32string_view codes, Meaning meaning) {
        for (const char32_t code : codes) {
            if (hasKey(meaning))
                return;
            offer(code, meaning);
        }
    }

    Keymap bare_;
    std::vector<Keymap::Entry> entries_;
};

bool isBlock(std::u32string block) {
    std::ranges::sort(block);
    return block.size() == blockDirections.size() && std::ranges::all_of(block, isSmallLetter) &&
           std::ranges::adjacent_find(block) == block.end();
}

} // namespace

std::vector<Keymap::Entry> layOutKeys(const Pack& pack, const KeyChoices& choices) {
    KeyLayout layout(pack);
    switch (choices.preset) {
    case KeyPreset::Classic:
        layout.addPacksOwn(true);
        layout.spareForExploring();
        break;
    case KeyPreset::Arrows: layout.addCommonLetters(); break;
    case KeyPreset::Laptop:
        layout.addBlock(isBlock(choices.block) ? choices.block : KeyChoices().block);
        break;
    }
    layout.rehouse();
    layout.addComforts();
    for (const auto& [meaning, keys] : choices.rebound)
        layout.rebind(meaning, keys);
    return layout.finish();
}

} // namespace yendor
