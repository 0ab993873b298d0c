//! The rules that the picker offers, by family.

use game::Text;

pub(crate) struct Family {
    pub(crate) title: Text,
    pub(crate) line: Text,
    pub(crate) rules: &'static [KnownRule],
}

pub(crate) struct KnownRule {
    /// What hobbyists call it, in any language.
    pub(crate) name: &'static str,
    /// As the engine prints it.
    pub(crate) notation: &'static str,
    pub(crate) line: Text,
}

type Both = (&'static str, &'static str);

const fn family(title: Both, line: Both, rules: &'static [KnownRule]) -> Family {
    Family { title: Text::new(title.0, title.1), line: Text::new(line.0, line.1), rules }
}

const fn rule(name: &'static str, notation: &'static str, line: Both) -> KnownRule {
    KnownRule { name, notation, line: Text::new(line.0, line.1) }
}

#[rustfmt::skip]
pub(crate) static FAMILIES: &[Family] = &[
    family(("Like Life", "Como a Vida"),
        ("A cell counts its eight neighbours.", "A célula conta as suas oito vizinhas."), &[
        rule("Life", "B3/S23", ("Conway's own rule.", "A regra de Conway.")),
        rule("HighLife", "B36/S23", ("Has a pattern that copies itself.", "Tem um padrão que se copia.")),
        rule("Day & Night", "B3678/S34678", ("Live and dead behave alike.", "Vivas e mortas agem igual.")),
        rule("Seeds", "B2/S", ("Nothing lasts, yet it explodes.", "Nada dura, mas tudo explode.")),
        rule("Life without Death", "B3/S012345678", ("Ink blots that grow ladders.", "Borrões que criam escadas.")),
        rule("Maze", "B3/S12345", ("Grows a labyrinth.", "Faz crescer um labirinto.")),
        rule("Mazectric", "B3/S1234", ("A labyrinth of long corridors.", "Um labirinto de corredores longos.")),
        rule("Replicator", "B1357/S1357", ("Every pattern copies itself.", "Todo padrão se copia.")),
        rule("2x2", "B36/S125", ("Blocks of four stay blocks.", "Blocos de quatro geram blocos.")),
        rule("34 Life", "B34/S34", ("Small oscillators, or chaos.", "Osciladores pequenos, ou caos.")),
        rule("Morley", "B368/S245", ("Rich in slow spaceships.", "Cheia de naves lentas.")),
        rule("Diamoeba", "B35678/S5678", ("Diamonds with restless edges.", "Losangos de bordas inquietas.")),
        rule("Anneal", "B4678/S35678", ("Patches smooth their outlines.", "Manchas arredondadas.")),
        rule("Coral", "B3/S45678", ("A reef that grows slowly.", "Um recife que cresce devagar.")),
        rule("Long Life", "B345/S5", ("Oscillators of long periods.", "Osciladores de período longo.")),
        rule("DryLife", "B37/S23", ("Almost Life, but it spreads.", "Quase a Vida, mas se alastra.")),
        rule("Gnarl", "B1/S1", ("One cell becomes lace.", "Uma célula vira uma renda.")),
        rule("AntiLife", "B0123478/S01234678",
            ("Life's negative, shown inverted.", "O negativo da Vida, já invertido.")),
    ]),
    family(("Generations", "Gerações"),
        ("A dying cell fades through more states, and blocks births meanwhile.",
         "A célula morre aos poucos, por outros estados, e ali nada nasce."), &[
        rule("Brian's Brain", "/2/3", ("A swarm of tiny spaceships.", "Um enxame de navezinhas.")),
        rule("Star Wars", "345/2/4", ("Fleets, forts and laser fire.", "Frotas, fortes e tiros de laser.")),
        rule("Frogs", "12/34/3", ("Small things that hop away.", "Coisinhas que saem pulando.")),
        rule("Fireworks", "2/13/21", ("Bursts with long afterglows.", "Estouros de brilho demorado.")),
        rule("Lava", "12345/45678/8", ("A flow with a glowing crust.", "Um rio de lava em brasa.")),
    ]),
    family(("Isotropic", "Isotrópicas"),
        ("It matters how the neighbours stand, and not only how many they are.",
         "Importa onde as vizinhas estão, e não só quantas são."), &[
        rule("Just Friends", "B2-a/S12",
            ("Two parents, but not side by side.", "Dois pais, mas não lado a lado.")),
        rule("tlife", "B3/S2-i34q", ("Life in which a T flies.", "A Vida em que um T voa.")),
    ]),
    family(("Six or four neighbours", "Seis ou quatro vizinhas"),
        ("H after a rule makes cells hexagons, and V leaves out the diagonals.",
         "H depois da regra faz hexágonos, e V tira as diagonais."), &[
        rule("Hexagonal Life", "B2/S34H", ("Oscillators on a honeycomb.", "Osciladores num favo de mel.")),
        rule("Callahan's hexagons", "MAPFAMgVwhXAP4AP4B+gH4A6A", ("Hexagons with a spaceship.", "Hexágonos com uma nave.")),
        rule("Fredkin", "B13/S13V", ("Any drawing becomes four.", "Todo desenho vira quatro.")),
    ]),
    family(("Wolfram", "Wolfram"),
        ("A row of cells, with each generation drawn under the last.",
         "Uma fila de células, com cada geração abaixo da anterior."), &[
        rule("Rule 30", "W30", ("Chaos from a single cell.", "O caos a partir de uma célula.")),
        rule("Rule 90", "W90", ("Triangles inside triangles.", "Triângulos dentro de triângulos.")),
        rule("Rule 110", "W110", ("Simple, yet it can compute.", "Simples, mas capaz de computar.")),
    ]),
    family(("With marks", "Com marcas"),
        ("History, Super or Investigator after a rule adds states that mark cells.",
         "History, Super ou Investigator depois da regra dá estados de marcação."), &[
        rule("LifeHistory", "LifeHistory", ("Cells leave a trail.", "As células deixam rastro.")),
        rule("LifeSuper", "LifeSuper", ("Trails in several colours, and labels.", "Rastros de várias cores, e rótulos.")),
        rule("LifeInvestigator", "LifeInvestigator",
            ("Cells that kill, blink or never die.", "Células que matam, piscam ou não morrem.")),
    ]),
    family(("Larger than Life", "Maiores que a Vida"),
        ("A cell counts neighbours up to 500 cells away.",
         "A célula conta vizinhas a até 500 células de distância."), &[
        rule("Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM", ("Round bugs that crawl.", "Bichinhos redondos que rastejam.")),
        rule("Majority", "R4,C0,M1,S41..81,B41..81,NM", ("Each cell follows the crowd.", "Cada célula segue a maioria.")),
        rule("Waffle", "R7,C0,M1,S100..200,B75..170,NM",
            ("Grows a crisp grid.", "Forma uma grade de waffle.")),
    ]),
    family(("Rule files", "Arquivos de regra"),
        ("A table of states. Type the name of any .rule file in your rules folder.",
         "Uma tabela de estados. Digite o nome de um .rule da sua pasta de regras."), &[
        rule("WireWorld", "WireWorld", ("Electrons run along wires.", "Elétrons correm por fios.")),
    ]),
];

#[cfg(test)]
mod tests {
    use life_engine::{Automaton, Rule};

    use super::*;

    #[test]
    fn every_rule_is_written_and_named_as_the_engine_has_it() {
        let known: Vec<_> = FAMILIES.iter().flat_map(|family| family.rules).collect();
        for rule in &known {
            let automaton: Automaton = rule.notation.parse().unwrap();
            assert_eq!(automaton.to_string(), rule.notation);
            assert_eq!(automaton.name().unwrap_or(rule.name), rule.name);
        }
        assert!(Rule::NAMED.iter().all(|(name, _)| known.iter().any(|rule| rule.name == *name)));
    }
}
