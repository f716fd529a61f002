#include "engine/store/story.h"

#include "engine/input/describe/information.h"
#include "engine/play/summary.h"
#include "engine/store/profile.h"
#include "engine/world/geography.h"
#include "engine/world/naming.h"

namespace yendor {
namespace {

class Story {
public:
    void line(std::string_view text) {
        text_ += printable(text.substr(0, text.find_last_not_of(' ') + 1));
        text_ += '\n';
    }
    void heading(std::string_view title) {
        if (!text_.empty())
            line("");
        line(title);
        line(std::string(characterCount(title), '-'));
    }
    void entry(int turn, std::string_view text) { line(fmt::format("{:>7}  {}", turn, text)); }
    std::string take() { return std::move(text_); }

private:
    std::string text_;
};

void tellMessages(Story& story, const History& history, std::span<const Beat> beats) {
    const std::vector<LoggedMessage> log = history.messages(0, history.lastCommand());
    const Game& game = history.latest().game;
    auto beat = beats.begin();
    std::optional<int> depth;
    for (auto said = log.begin(); said != log.end();) {
        while (std::next(beat) != beats.end() && std::next(beat)->command <= said->command)
            ++beat;
        if (std::exchange(depth, beat->depth) != beat->depth)
            story.heading(capitalized(placeName(game.pack(), game.state().seed, beat->depth)));
        const std::string& text = said->message.text;
        const auto other =
            std::find_if(said, log.end(), [&](const auto& each) { return each.message.text != text; });
        story.entry(said->message.turn,
                    other - said > 1 ? fmt::format("{} (x{})", text, other - said) : text);
        said = other;
    }
}

void tellEnd(Story& story, const Game& game) {
    const HeroView view(game);
    const bool over = view.status() != Status::Playing;
    story.heading(over ? "The end" : "So far");
    for (const std::string& row : view.mapRows())
        story.line(row);
    story.line(view.statusLine());
    story.line("");
    if (!over) {
        for (const PackEntry& entry : view.inventory())
            story.line(listItems({entry}));
        return;
    }
    for (const Possession& each : summarize(game).possessions)
        story.line(fmt::format("{}) {}", toUtf8(each.letter), each.name));
}

} // namespace

std::vector<Milestone> milestonesOf(std::span<const Beat> beats, Status end) {
    std::vector<Milestone> found;
    const Beat* lowest = nullptr; // Of the danger that is still going on.
    const auto escape = [&] {
        if (lowest != nullptr)
            found.push_back({MilestoneKind::CloseCall, *std::exchange(lowest, nullptr)});
    };
    for (std::size_t each = 1; each < beats.size(); ++each) {
        const Beat& before = beats[each - 1];
        const Beat& beat = beats[each];
        if (beat.edited)
            found.push_back({MilestoneKind::Edit, beat});
        if (beat.depth != before.depth)
            found.push_back({MilestoneKind::NewDepth, beat});
        if (beat.level != before.level)
            found.push_back(
                {beat.level > before.level ? MilestoneKind::LevelGained : MilestoneKind::LevelLost, beat});
        if (beat.hp > beat.maxHp / 2)
            escape();
        else if (beat.hp <= beat.maxHp / 4 && (lowest == nullptr || beat.hp < lowest->hp))
            lowest = &beat;
    }
    if (end != Status::Dead)
        escape();
    if (end != Status::Playing && !beats.empty())
        found.push_back({end == Status::Dead  ? MilestoneKind::Death
                         : end == Status::Won ? MilestoneKind::Victory
                                              : MilestoneKind::GaveUp,
                         beats.back()});
    std::ranges::sort(found, {},
                      [](const Milestone& each) { return std::pair(each.beat.command, each.kind); });
    return found;
}

std::string toText(const Milestone& milestone, const Game& game) {
    const Beat& beat = milestone.beat;
    switch (milestone.kind) {
    case MilestoneKind::NewDepth: return "Reached " + placeName(game.pack(), game.state().seed, beat.depth);
    case MilestoneKind::LevelGained: return fmt::format("Rose to level {}", beat.level);
    case MilestoneKind::LevelLost: return fmt::format("Fell to level {}", beat.level);
    case MilestoneKind::CloseCall: return fmt::format("Down to {} of {} hit points", beat.hp, beat.maxHp);
    case MilestoneKind::Edit: return "Edited, or given another pack";
    case MilestoneKind::Death: return "Died";
    case MilestoneKind::Victory: return "Won";
    case MilestoneKind::GaveUp: return "Gave up";
    }
    return {};
}

std::string storyOf(const History& history) {
    const SavedGame& latest = history.latest();
    const GameState& state = latest.game.state();
    Story story;
    const Pack& pack = latest.game.pack();
    std::string hero = state.heroName;
    if (state.hero.race)
        appendListed(hero, callingOf(pack, state.hero.race, state.hero.role), " the ");
    story.heading(fmt::format("{} in {}", hero, pack.about.title));
    if (state.status == Status::Playing) {
        story.line(fmt::format("{} after {}.", capitalized(inPlace(pack, state.seed, state.level->depth)),
                               counted(state.turn, "turn")));
    } else {
        const Summary summary = summarize(latest.game);
        story.line(fmt::format("{}, after {}, with a score of {}. The seed was {}.", summary.fate,
                               counted(summary.turns, "turn"), summary.score, state.seed));
    }
    if (!latest.provenance.marks.empty())
        story.line(fmt::format("Not for the score list: {}.", toText(latest.provenance.marks)));

    const std::vector<Beat> beats = history.beats();
    const std::vector<Milestone> milestones = milestonesOf(beats, state.status);
    if (!milestones.empty())
        story.heading("In outline, by turn");
    for (const Milestone& milestone : milestones)
        story.entry(milestone.beat.turn, toText(milestone, latest.game));
    tellMessages(story, history, beats);
    tellEnd(story, latest.game);
    return story.take();
}

} // namespace yendor
