#pragma once

#include "engine/content/schema.h"

/// What each word of the vocabulary starts as: valid, and enough to do something at once.
namespace yendor::form {

Trait starterOf(const Pack& pack, TraitWord word);
Effect starterOf(const Pack& pack, EffectWord word);
/// A power with another delivery, keeping all that still applies.
Power deliveredBy(const Pack& pack, Power power, Delivery delivery, VerbId verb = {});
/// The delivery that a bare effect gets in a cell: a wand's goes where it is aimed, and a potion's does not.
Delivery usualDelivery(const Pack& pack, const CellAt& cell);

} // namespace yendor::form
