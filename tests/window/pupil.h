#pragma once

#include "engine/play/senses.h"
#include "engine/store/session.h"
#include "tests/support/packs.h"

#include <set>

namespace yendor::test {

/// Someone who plays the tutorial by its keys.
class Pupil {
public:
    enum class Manner : std::uint8_t {
        Attentive, ///< Does what the briefings say.
        Careless,  ///< Drops the dagger, and never rests or uses anything.
    };

    Pupil(std::uint64_t seed, KeyPreset preset, Manner manner)
        : session_(Session::begin(builtInPack("tutorial"), {.seed = seed}, {})), manner_(manner) {
        session_->setKeymap({.preset = preset});
    }

    /// To the end, or until it is plain that there will be none.
    void play() {
        if (manner_ == Manner::Careless)
            use(Action::Drop, "dagger");
        for (int move = 0; move < 1000 && view().status() == Status::Playing; ++move) {
            if (!fight() && !(manner_ == Manner::Attentive && lookAfterOneself()))
                goOn();
        }
    }

    const Session& session() const { return *session_; }
    std::unique_ptr<Session> takeSession() { return std::move(session_); }

    /// The actions that have taken a turn, but for moving, in order of name.
    std::string lessons() const {
        std::string names;
        for (const std::string_view name : learnt_)
            appendListed(names, name);
        return names;
    }

    std::string lastWords() const {
        return fmt::format("seed {}, depth {}, turn {}: {}", session_->seed(), view().depth(), view().turn(),
                           session_->messages().back().text);
    }

private:
    HeroView view() const { return session_->view(); }

    /// Returns whether the game has moved on.
    bool press(std::initializer_list<Key> keys) {
        const std::pair before(view().turn(), view().depth());
        for (const Key& key : keys) {
            session_->press(key);
            while (session_->busy())
                session_->advance();
        }
        if (session_->prompt().kind != PromptKind::None)
            session_->press({.code = Key::escape});
        return std::pair(view().turn(), view().depth()) != before;
    }

    Key keyOf(Action action) const { return {.code = session_->keymap().keyFor({action}).value().code}; }

    bool learn(Action action, bool worked) {
        if (worked)
            learnt_.insert(nameOf(action));
        return worked;
    }

    std::optional<Key> letterOf(std::string_view name) const {
        for (const PackEntry& entry : view().inventory()) {
            if (entry.name.find(name) != std::string::npos)
                return Key{.code = entry.letter};
        }
        return std::nullopt;
    }

    bool use(Action action, std::string_view name) {
        const std::optional<Key> letter = letterOf(name);
        return letter && !learnt_.contains(nameOf(action)) && learn(action, press({keyOf(action), *letter}));
    }

    bool throwDart(Direction direction) {
        const std::optional<Key> letter = letterOf("dart");
        if (!letter || manner_ == Manner::Careless)
            return false;
        const int turn = view().turn();
        session_->press(keyOf(Action::Throw));
        for (int answer = 0; answer < 2; ++answer)
            session_->press(session_->prompt().kind == PromptKind::Item ? *letter
                                                                        : Key{.direction = direction});
        return learn(Action::Throw, view().turn() > turn);
    }

    bool fight() {
        const std::vector<Thing> monsters = view().monsters();
        if (monsters.empty())
            return false;
        const Point here = view().position();
        const Point there = monsters.front().at;
        const Direction toward = directionOf(there - here);
        if (stepsBetween(here, there) > 1 && here.y == there.y && throwDart(toward))
            return true;
        const Direction across = there.x < here.x ? Direction::West : Direction::East;
        const Direction along = there.y < here.y ? Direction::North : Direction::South;
        return press({{.direction = toward}}) || press({{.direction = across}}) ||
               press({{.direction = along}}) || press({keyOf(Action::Search)});
    }

    bool lookAfterOneself() {
        const HeroSheet sheet = view().sheet();
        return use(Action::Wield, "sword") || use(Action::Wear, "leather") || use(Action::Quaff, "potion") ||
               (sheet.hunger == Hunger::Hungry && use(Action::Eat, "pie")) ||
               (sheet.hp < sheet.maxHp &&
                learn(Action::RestUntilHealed, press({keyOf(Action::RestUntilHealed)})));
    }

    /// It lies to the west of the fifth level's last room but one. Returns whether that is where to go.
    bool searchDeadEnd() {
        constexpr Point doorway{17, 8};
        if (manner_ == Manner::Careless || view().depth() != 5 || view().position().y < doorway.y - 2 ||
            learnt_.contains(nameOf(Action::Search)))
            return false;
        session_->perform(Order{.action = Action::Travel, .at = doorway});
        while (session_->busy())
            session_->advance();
        if (view().position() != doorway)
            return true;
        for (bool walking = true; walking;)
            walking = press({{.direction = Direction::West}});
        press({keyOf(Action::Search)});
        learn(Action::Search, press({{.direction = Direction::West}}));
        return true;
    }

    void goOn() {
        if (!searchDeadEnd() && !press({keyOf(Action::Explore)}))
            press({keyOf(Action::Descend)});
    }

    std::unique_ptr<Session> session_;
    Manner manner_;
    std::set<std::string_view> learnt_;
};

} // namespace yendor::test
