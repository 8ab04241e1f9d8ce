# A battle with no site to be named for takes one of these and a feature of its field: “Raven Ford”.
epithets: >
  Raven, Black, White, Red, Long, Broken, Cold, Wolf, Eagle, Heron, Thorn, Shepherd's, Widow's, King's, Hermit's, Boar,
  Stony, Windy, Hunter's, Grey, Crooked, Old, Lark, Adder, Hawk, Pedlar's, Giant's, Silent, Bitter, Gallows, Far, Fox,
  Drover's, Beggar's, Thunder, Owl, Two Stones, Lone Tree, Burnt, Robber's, Golden, Iron, Smith's, Crane, Stag
