#pragma once

// The engine's public headers: what they declare keeps working in later releases. The other headers that are
// installed are there only because these include them. docs/embedding.md is the guide.

#include "engine/base/error.h"       // Error, which is what bad input throws.
#include "engine/base/text.h"        // printable, for a stranger's text.
#include "engine/bot/autoplay.h"     // Playing a whole game with a Bot.
#include "engine/bot/bot.h"          // Bot, the auto-player.
#include "engine/check/pack_check.h" // A pack's problems.
#include "engine/content/pack.h"     // Pack, the tables that make a game.
#include "engine/play/command.h"     // Command, which goes in.
#include "engine/play/event.h"       // Event and Outcome, which come out.
#include "engine/play/game.h"        // Game.
#include "engine/play/hero_view.h"   // HeroView, what the hero knows.
#include "engine/play/narrator.h"    // Events as sentences.
#include "engine/store/library.h"    // PackLibrary, which opens packs by name or path.
#include "engine/store/pack_file.h"  // Reading and writing a .ypack.
