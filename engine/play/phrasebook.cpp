#include "engine/play/phrasebook.h"

namespace yendor {
namespace {

constexpr auto phrasebook = std::to_array<Phrasing>({
    {EventKind::Arrived, Tone::Notable, "You reach depth {amount}{text}."},
    {EventKind::Said, Tone::Plain, "{text}", "{text}"},
    {EventKind::Hit, Tone::Bad, ""}, // Blows are told a round at a time.
    {EventKind::Missed, Tone::Faint, ""},
    {EventKind::Hurt, Tone::Bad, "You are hurt.", "{target} is hurt."},
    {EventKind::Squeezed, Tone::Bad, "You are crushed.", "{target} is crushed."},
    {EventKind::Sacrificed, Tone::Bad, "Half your life pours out of you.", "Life pours out of {target}."},
    {EventKind::Unharmed, Tone::Good, "It does you no harm.", "{target} is untouched."},
    {EventKind::Killed, Tone::Plain, "", "{target} dies."},
    {EventKind::Unmasked, Tone::Notable, "", "That is {text} in disguise!"},
    {EventKind::Struggled, Tone::Bad, "You struggle, but stay where you are."},
    {EventKind::HeldFast, Tone::Bad, "You are held fast."},
    {EventKind::Daunted, Tone::Bad, "You cannot bring yourself to strike {actor}."},
    {EventKind::Gripped, Tone::Bad, "{actor} takes hold of you.", "{target} is caught in a grip."},
    {EventKind::Released, Tone::Good, "The grip on you fails.", "{target} breaks free."},
    {EventKind::Woke, Tone::Plain, "", "{target} wakes."},
    {EventKind::Summoned, Tone::Plain, "", "{text} appears."},
    {EventKind::Transformed, Tone::Notable, "You turn into {text}!", "{actor} turns into {text}."},
    {EventKind::Cancelled, Tone::Bad, "Your powers ebb away.", ""},
    {EventKind::Vanished, Tone::Plain, "", "{target} is gone in a blink."},
    {EventKind::Teleported, Tone::Notable, "The world lurches, and you are somewhere else.",
     "{target} is whisked away."},
    {EventKind::Pulled, Tone::Bad, "You are dragged across the floor.", "{target} is dragged to your side."},
    {EventKind::Fell, Tone::Bad, "You plunge to the level below!", "{target} drops out of sight."},
    {EventKind::Gazed, Tone::Bad, "You meet the eyes of {actor}.", "{target} meets your eyes."},
    {EventKind::BoltFired, Tone::Plain, "You loose {text}.", "{target} looses {text}!"},
    {EventKind::BoltBounced, Tone::Plain, "{text} rebounds.", "{text} rebounds."},
    {EventKind::BoltPassed, Tone::Good, "{text} streaks past you.", "{text} streaks past {target}."},
    {EventKind::ConditionBegan, Tone::Notable, "", "{target} is {row}.", TableId::Conditions},
    {EventKind::ConditionEnded, Tone::Plain, "", "{target} is no longer {row}.", TableId::Conditions},
    {EventKind::Healed, Tone::Good, "Health floods through you.", "{target} looks healthier."},
    {EventKind::StatLowered, Tone::Bad, "Your {row} drains away.", "{target} loses {row}.", TableId::Stats},
    {EventKind::StatRaised, Tone::Good, "Your {row} grows.", "{target} gains {row}.", TableId::Stats},
    {EventKind::StatRestored, Tone::Good, "Your {row} comes back.", "{target} regains {row}.",
     TableId::Stats},
    {EventKind::StatSustained, Tone::Plain, "Your {row} wavers, and holds.", "", TableId::Stats},
    {EventKind::LevelGained, Tone::Good, "You rise to level {amount}.", "{target} looks more dangerous."},
    {EventKind::LevelLost, Tone::Bad, "Hard-won lessons slip from your mind.",
     "{target} looks less dangerous."},
    {EventKind::LifeDrained, Tone::Bad, "Some of your life is drawn out of you.", "{target} withers."},
    {EventKind::GotHungry, Tone::Notable, "You are getting hungry."},
    {EventKind::GotWeak, Tone::Bad, "Hunger is making you weak."},
    {EventKind::PickedUp, Tone::Plain, "You pick up {item} ({text}).", "{target} picks something up."},
    {EventKind::PackFull, Tone::Notable, "Your pack has no room for {item}."},
    {EventKind::SteppedOn, Tone::Faint, "You pass over {item}."},
    {EventKind::Crumbled, Tone::Notable, "The {kind} falls to dust in your hand."},
    {EventKind::Dropped, Tone::Plain, "You drop {item}."},
    {EventKind::Thrown, Tone::Faint, "Your {kind} hits nothing."},
    {EventKind::Lost, Tone::Faint, "It is lost for good."},
    {EventKind::Equipped, Tone::Plain, "You {text} {item}."},
    {EventKind::Unequipped, Tone::Plain, "You {text} your {kind}."},
    {EventKind::StuckFast, Tone::Bad, "Your {kind} will not let go of you: it is cursed."},
    {EventKind::Used, Tone::Plain, "You {text}."},
    {EventKind::Exhausted, Tone::Plain, "Your {kind} is spent."},
    {EventKind::TooWeak, Tone::Notable, "You have too little life left for that."},
    {EventKind::Rusted, Tone::Bad, "Rust eats into your {kind}.", "Rust eats into the armour of {target}."},
    {EventKind::Resisted, Tone::Faint, "Rust finds no hold on your {kind}."},
    {EventKind::Enchanted, Tone::Good, "Light runs along your {kind}.", "The gear of {target} glows."},
    {EventKind::Protected, Tone::Good, "A golden film settles on your {kind}.",
     "The armour of {target} gleams."},
    {EventKind::Stolen, Tone::Bad, "{actor} makes off with {item}!", "You snatch {item} from {target}."},
    {EventKind::Named, Tone::Plain, "You will know it as {item}."},
    {EventKind::SeenTruly, Tone::Notable, "For a moment you see plainly: {item} lies there."},
    {EventKind::Learned, Tone::Notable, "It is {item}."},
    {EventKind::Identified, Tone::Notable, "That is {item} ({text})."},
    {EventKind::NothingToIdentify, Tone::Plain, "You carry nothing that it could tell you about."},
    {EventKind::GoldStolen, Tone::Bad, "{actor} lifts {amount} gold from your purse!",
     "You lift {amount} gold from {target}."},
    {EventKind::Uncursed, Tone::Good, "A kindly presence passes over you."},
    {EventKind::Detected, Tone::Notable, "You sense {text} on this level."},
    {EventKind::Mapped, Tone::Notable, "The plan of the level forms in your mind."},
    {EventKind::Lit, Tone::Plain, "Light fills the room.", "Light fills the room around {target}."},
    {EventKind::Flashed, Tone::Plain, "The corridor flares bright for an instant.",
     "Light flares around {target}."},
    {EventKind::FoundWay, Tone::Notable, "You find {text}."},
    {EventKind::FoundTrap, Tone::Notable, "You find {text}."},
    {EventKind::TrapSprang, Tone::Bad, "You set off {text}!"},
    {EventKind::TrapNamed, Tone::Plain, "That is {text}."},
    {EventKind::NoTrap, Tone::Faint, "You know of no trap there."},
    {EventKind::Extinguished, Tone::Notable, "No {row} will trouble you again.", "", TableId::Monsters},
    {EventKind::FloorHeld, Tone::Plain, "The floor lurches, but there is no falling from here."},
    {EventKind::Briefed, Tone::Notable, ""}, // These three are told a line at a time.
    {EventKind::GoalMet, Tone::Good, ""},
    {EventKind::Won, Tone::Good, ""},
    {EventKind::Died, Tone::Bad, "You die, killed by {text}."},
    {EventKind::GaveUp, Tone::Plain, "You give up the quest."},
});

consteval bool coversEveryKindInOrder() {
    std::size_t index = 0;
    return phrasebook.back().kind == EventKind::GaveUp &&
           std::ranges::all_of(phrasebook, [&](const Phrasing& each) {
               return static_cast<std::size_t>(each.kind) == index++;
           });
}
static_assert(coversEveryKindInOrder());

} // namespace

const Phrasing& phrasingOf(EventKind kind) {
    return phrasebook[static_cast<std::size_t>(kind)];
}

} // namespace yendor
