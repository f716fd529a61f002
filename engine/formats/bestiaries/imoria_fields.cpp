#include "engine/formats/bestiaries/imoria_fields.h"

#include "engine/formats/bestiaries/imoria_attacks.h"
#include "engine/formats/bestiaries/imoria_flags.h"

namespace yendor {

std::string imoriaFieldText(const Pack& pack, const Monster& monster, std::string_view field) {
    if (const std::optional<FlagWord> word = wordNamed<FlagWord>(field))
        return flagsText(*word, flagsOf(pack, monster, *word));
    return attackString(codedAttacksOf(pack, monster));
}

Monster withImoriaField(const Pack& pack, Monster monster, std::string_view field, std::string_view text) {
    if (!hasImoriaCodes(pack))
        fail("only a pack that is made from imoria has this field");
    if (const std::optional<FlagWord> word = wordNamed<FlagWord>(field))
        setFlags(pack, monster, *word, parseFlags(*word, text));
    else
        setCodedAttacks(pack, monster, parseAttackString(text));
    return monster;
}

} // namespace yendor
