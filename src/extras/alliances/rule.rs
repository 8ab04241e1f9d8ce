//! The rules of alliances.

crate::rule_list! {
    PACTS: House "pacts", "Making an alliance",
        "As a year opens, two active powers may ally if neither has an ally, they have no war between them, and both \
         border an enemy that holds more regions than either. Both must agree, as the computer does. The alliance \
         lapses when a year opens with no such enemy. One that the scenario or the referee has made lasts until the \
         referee or a war ends it.";
    PASSAGE: House "passage", "Passage",
        "Allies do not attack each other, and each may pass through the other's land on its way to an enemy, as if it \
         were its own. Nobody is sent home from an ally's land.";
    CONTINGENTS: House "contingents", "Contingents",
        "When a power fights on land, an ally that is the enemy's enemy may send it a quarter of its largest army \
         within reach that has no battle of its own: in that region or the next or, where armies do not march, from \
         land there. The troops fight as part of the army that they join, and what is left of them goes home. The \
         computer sends them.";
}
