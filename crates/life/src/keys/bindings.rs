//! Every key, declared once for routing, the footer, the menu of actions, help and docs.

use game::Key::Char;
use game::{Binding, Key, KeyGroup, Text};
use life_engine::Transform;

use super::action::Action::{self, Edit, Open, Run, View};
use super::action::{EditAction, Opening, RunAction, ViewAction};

type Bound = Binding<Action>;

/// `bind!(keys => action, label in both languages, description in both languages)`.
macro_rules! bind {
    ([$($key:expr),*] => $action:expr, $label:expr, $description:expr) => {
        Binding::new(&[$($key),*], $action, Text::new($label.0, $label.1))
            .described(Text::new($description.0, $description.1))
    };
}

const RUN_OR_STOP: Bound = bind!([Key::SPACE] => Run(RunAction::Toggle),
    ("run or stop", "rodar ou parar"),
    ("Run the world, or stop it", "Rodar o mundo, ou pará-lo"));
const NEXT_GENERATION: Bound = bind!([Char('n')] => Run(RunAction::Next),
    ("next generation", "próxima geração"),
    ("Show the next generation", "Mostrar a próxima geração"));
pub(crate) const FASTER: Bound = bind!([Char('+'), Char('=')] => Run(RunAction::Speed(1)),
    ("faster", "mais rápido"),
    ("Run faster, up to 2^48 generations a frame", "Acelerar, até 2^48 gerações por quadro"));
pub(crate) const SLOWER: Bound = bind!([Char('-')] => Run(RunAction::Speed(-1)),
    ("slower", "mais devagar"),
    ("Run slower, down to a generation in 5 s", "Desacelerar, até uma geração a cada 5 s"));
const RUNNING: &[Bound] = &[
    RUN_OR_STOP,
    NEXT_GENERATION,
    bind!([Char('N')] => Open(Opening::CountedRun),
        ("run a number…", "rodar algumas…"),
        ("Run a number of generations at an interval", "Rodar um número de gerações, com intervalo")),
    bind!([Char('g')] => Open(Opening::GoTo),
        ("go to generation…", "ir à geração…"),
        ("Go straight to a generation, however far", "Ir direto a uma geração, mesmo muito distante")),
    FASTER,
    SLOWER,
    bind!([Char('0'), Key::Home] => Run(RunAction::BackToStart),
        ("back to the start", "voltar ao início"),
        ("Bring back the world as it was before it ran", "Voltar ao mundo como era antes de rodar")),
];

const TOGGLE_CELL: Bound = bind!([Key::Enter] => Edit(EditAction::Toggle),
    ("toggle a cell", "inverter célula"),
    ("Make the cell at the cursor live or dead", "Pôr ou tirar a célula sob o cursor"));
const PATTERNS: Bound = bind!([Char('p')] => Open(Opening::Library),
    ("patterns…", "padrões…"),
    ("Pick a pattern from the library, and place it", "Escolher um padrão da biblioteca e colocá-lo"));
pub(crate) const UNDO: Bound = bind!([Char('u')] => Edit(EditAction::Undo),
    ("undo", "desfazer"),
    ("Take back an edit, a step or a run", "Desfazer uma edição, um passo ou uma execução"));
const DRAWING: &[Bound] = &[
    TOGGLE_CELL,
    PATTERNS,
    bind!([Char('a')] => Open(Opening::AddCells),
        ("add cells…", "pôr células…"),
        ("Add cells by typing row and column", "Pôr células digitando linha e coluna")),
    bind!([Char('d')] => Open(Opening::RemoveCells),
        ("remove cells…", "tirar células…"),
        ("Remove cells by typing row and column", "Tirar células digitando linha e coluna")),
    bind!([Char('C')] => Edit(EditAction::Clear),
        ("clear the world", "limpar o mundo"),
        ("Remove every cell and return to generation 0", "Tirar todas as células e voltar à geração 0")),
    UNDO,
    bind!([Char('U'), Key::Ctrl('y')] => Edit(EditAction::Redo),
        ("redo", "refazer"),
        ("Do again what was undone", "Refazer o que foi desfeito")),
    bind!([Char('t')] => Edit(EditAction::NextTool),
        ("mouse tool", "ferramenta"),
        ("Make the left button draw, select or pan", "Fazer o botão esquerdo desenhar, selecionar ou mover")),
];

pub(crate) const CUT: Bound = bind!([Char('x')] => Edit(EditAction::Cut),
    ("cut", "recortar"),
    ("Copy the selection and erase it", "Copiar a seleção e apagá-la"));
pub(crate) const COPY: Bound = bind!([Char('c'), Char('y')] => Edit(EditAction::Copy),
    ("copy", "copiar"),
    ("Copy the selection, or everything, also as RLE to the clipboard",
     "Copiar a seleção, ou tudo, também como RLE para fora do jogo"));
pub(crate) const ROTATE: Bound = bind!([Char('r')] => Edit(EditAction::Transform(Transform::RotateClockwise)),
    ("rotate", "girar"),
    ("Turn the selection, or everything, clockwise", "Girar a seleção, ou tudo, no sentido horário"));
pub(crate) const ROTATE_BACK: Bound = bind!([Char('R')] => Edit(EditAction::Transform(Transform::RotateAnticlockwise)),
    ("rotate back", "girar de volta"),
    ("Turn it anticlockwise", "Girar no sentido anti-horário"));
pub(crate) const FLIP: Bound = bind!([Char('m')] => Edit(EditAction::Transform(Transform::FlipHorizontal)),
    ("flip", "espelhar"),
    ("Swap its left and right", "Trocar a esquerda pela direita"));
pub(crate) const FLIP_OVER: Bound = bind!([Char('M')] => Edit(EditAction::Transform(Transform::FlipVertical)),
    ("flip upside down", "virar para baixo"),
    ("Swap its top and bottom", "Trocar a parte de cima pela de baixo"));
const SELECTING: &[Bound] = &[
    bind!([Char('s')] => Edit(EditAction::Select),
        ("select", "selecionar"),
        ("Start a selection at the cursor; arrows stretch it", "Começar uma seleção no cursor; as setas a esticam")),
    bind!([Char('A'), Key::Ctrl('a')] => Edit(EditAction::SelectAll),
        ("select all", "selecionar tudo"),
        ("Select all live cells", "Selecionar todas as células vivas")),
    CUT,
    COPY,
    bind!([Char('v'), Key::Ctrl('v')] => Edit(EditAction::Paste),
        ("paste", "colar"),
        ("Place what was cut or copied", "Colocar o que foi recortado ou copiado")),
    bind!([Key::Delete, Key::Backspace] => Edit(EditAction::Erase),
        ("erase", "apagar"),
        ("Erase the selection, or the cell at the cursor", "Apagar a seleção, ou a célula sob o cursor")),
    ROTATE,
    ROTATE_BACK,
    FLIP,
    FLIP_OVER,
    bind!([Char('*')] => Edit(EditAction::Fill),
        ("fill at random", "sortear células"),
        ("Fill the selection, or the world, at random", "Preencher ao acaso a seleção, ou o mundo")),
];

pub(crate) const VIEWING: &[Bound] = &[
    bind!([Char(']'), Char('z')] => View(ViewAction::Zoom(-1)),
        ("zoom in", "aproximar"),
        ("Show fewer cells, larger", "Mostrar menos células, maiores")),
    bind!([Char('['), Char('Z')] => View(ViewAction::Zoom(1)),
        ("zoom out", "afastar"),
        ("Show more cells, smaller", "Mostrar mais células, menores")),
    bind!([Char('f')] => View(ViewAction::Fit),
        ("fit", "enquadrar"),
        ("Fit the whole pattern in the window", "Fazer o padrão inteiro caber na janela")),
    bind!([Char('F')] => View(ViewAction::Follow),
        ("follow", "seguir"),
        ("Follow the pattern as it moves, or stop following", "Seguir o padrão na tela, ou parar de seguir")),
    bind!([Char('G')] => View(ViewAction::Graph),
        ("population graph", "gráfico"),
        ("Show or hide the graph of the population", "Mostrar ou esconder o gráfico da população")),
];

const WORLD: &[Bound] = &[
    bind!([Char('w')] => Open(Opening::Shape),
        ("size and edges…", "tamanho e bordas…"),
        ("Change this world's size and edges", "Mudar o tamanho e as bordas deste mundo")),
    bind!([Char('b')] => Open(Opening::Rule),
        ("rule…", "regra…"),
        ("Change the rule of birth and survival", "Mudar a regra de quem nasce e vive")),
    bind!([Char('i')] => Open(Opening::Info),
        ("about this world", "sobre este mundo"),
        ("Read its name, author, comments and exact figures", "Ler o nome, o autor, os comentários e os números exatos")),
    bind!([Char('W')] => Open(Opening::NewWorld),
        ("new world…", "novo mundo…"),
        ("Make another world; this one is kept", "Criar outro mundo; este fica guardado")),
    bind!([Char('o'), Key::Ctrl('o')] => Open(Opening::File),
        ("open a file…", "abrir arquivo…"),
        ("Open a pattern file", "Abrir um arquivo de padrão")),
    bind!([Char('e')] => Open(Opening::Export),
        ("export…", "exportar…"),
        ("Write the world as RLE, plaintext or macrocell", "Gravar o mundo como RLE, plaintext ou macrocell")),
    // The launcher takes this key; it stands here to be in the menu of actions.
    bind!([] => Open(Opening::SaveAs),
        ("save as…", "salvar como…"),
        ("Save the world under a name", "Salvar o mundo com um nome"))
    .shown_as(Text::same("Ctrl+S")),
];

/// `binding` under a label short enough for the footer.
const fn brief(binding: Bound, en: &'static str, pt: &'static str) -> Bound {
    match binding.action() {
        Some(action) => Binding::new(binding.hint().keys, action, Text::new(en, pt)),
        None => binding,
    }
}

pub(crate) const RUN: Bound = brief(RUN_OR_STOP, "run", "rodar");
pub(crate) const STOP: Bound = brief(RUN_OR_STOP, "stop", "parar");
pub(crate) const NEXT: Bound = brief(NEXT_GENERATION, "next", "passo");
pub(crate) const TOGGLE: Bound = brief(TOGGLE_CELL, "cell", "célula");
pub(crate) const LIBRARY: Bound = brief(PATTERNS, "patterns", "padrões");

const MOVE: Text = Text::new("move", "mover");
const MOVE_CURSOR: Text = Text::new("Move the cursor", "Mover o cursor");
const PAN: Text = Text::new("pan", "rolar");
const MOVE_VIEW: Text = Text::new("Move the view", "Rolar a tela");

const fn moving(keys: &'static [Key], dx: i8, dy: i8) -> Bound {
    Binding::new(keys, View(ViewAction::Move(dx, dy)), MOVE).described(MOVE_CURSOR)
}

const fn panning(keys: &'static [Key], dx: i8, dy: i8) -> Bound {
    Binding::new(keys, View(ViewAction::Pan(dx, dy)), PAN).described(MOVE_VIEW)
}

pub(crate) const ACTIONS: Bound = bind!([Key::Tab] => Open(Opening::Actions),
    ("actions", "ações"),
    ("Open the menu of all actions", "Abrir o menu de todas as ações"));
pub(crate) const ARROWS: &[Bound] = &[
    moving(&[Key::Left, Char('h')], -1, 0),
    moving(&[Key::Up, Char('k')], 0, -1),
    moving(&[Key::Down, Char('j')], 0, 1),
    moving(&[Key::Right, Char('l')], 1, 0),
    panning(&[Key::ShiftLeft, Char('H')], -1, 0),
    panning(&[Key::ShiftUp, Char('K')], 0, -1),
    panning(&[Key::ShiftDown, Char('J')], 0, 1),
    panning(&[Key::ShiftRight, Char('L')], 1, 0),
];

pub(crate) const PLACE: Bound = bind!([Key::Enter] => Edit(EditAction::Place),
    ("place", "colocar"),
    ("Put the pattern in hand where it is shown", "Pôr o padrão em mãos onde ele aparece"));
pub(crate) const END_SELECTION: Bound =
    Binding::new(&[Key::Enter], Edit(EditAction::Select), Text::new("done", "pronto"));
pub(crate) const CANCEL: Bound = bind!([Key::Esc] => Action::Cancel,
    ("cancel", "cancelar"),
    ("Drop the selection or the pattern in hand, or stop a job",
     "Largar a seleção ou o padrão em mãos, ou parar uma tarefa"));

pub(crate) const CHOOSE: Bound =
    Binding::raw(&[Key::Up, Key::Down], Text::new("choose", "escolher")).shown_as(Text::same("↑↓"));
pub(crate) const CHANGE: Bound =
    Binding::raw(&[Key::Left, Key::Right], Text::new("change", "mudar")).shown_as(Text::same("←→"));
pub(crate) const ACCEPT: Bound = Binding::raw(&[Key::Enter], Text::new("select", "confirmar"));
pub(crate) const SUBMIT: Bound = Binding::raw(&[Key::Enter], Text::new("confirm", "confirmar"));
pub(crate) const CLOSE: Bound = Binding::raw(&[Key::Esc], Text::new("close", "fechar"));
pub(crate) const SCROLL: Bound =
    Binding::raw(&[Key::Up, Key::Down], Text::new("scroll", "rolar")).shown_as(Text::same("↑↓"));
const SEARCH: Bound = Binding::raw(&[], Text::new("search", "buscar")).shown_as(Text::same("A-Z"));
/// The keys of a list that typing narrows down.
pub(crate) const SEARCHING: &[Bound] = &[CHOOSE, ACCEPT, CLOSE, SEARCH];

const fn gesture(name: Text, what: Text) -> Bound {
    Binding::raw(&[], what).shown_as(name)
}

const MOUSE: &[Bound] = &[
    gesture(
        Text::new("Left drag", "Botão esquerdo"),
        Text::new(
            "Draw, select or pan with the tool",
            "Desenhar, selecionar ou mover, conforme a ferramenta",
        ),
    ),
    gesture(Text::new("Right drag", "Botão direito"), Text::new("Erase", "Apagar")),
    gesture(Text::new("Middle drag", "Botão do meio"), MOVE_VIEW),
    gesture(
        Text::new("Wheel", "Roda"),
        Text::new("Zoom at the pointer", "Aproximar ou afastar no ponteiro"),
    ),
    gesture(
        Text::new("Paste", "Colar"),
        Text::new("Place pasted RLE at the cursor", "Pôr no cursor o RLE colado no terminal"),
    ),
];

const fn group(en: &'static str, pt: &'static str, bindings: &'static [Bound]) -> KeyGroup<Action> {
    KeyGroup { title: Text::new(en, pt), bindings }
}

pub(crate) const GROUPS: &[KeyGroup<Action>] = &[
    group("Running", "Rodar", RUNNING),
    group("Drawing", "Desenhar", DRAWING),
    group("Selection", "Seleção", SELECTING),
    group("View", "Tela", VIEWING),
    group("World", "Mundo", WORLD),
    group("Moving", "Mover", ARROWS),
    group("Other keys", "Outras teclas", &[ACTIONS, PLACE, CANCEL]),
    group("Mouse and terminal", "Mouse e terminal", MOUSE),
];

const COMMANDS: &[KeyGroup<Action>] = GROUPS.split_at(5).0;

/// The arrows have no one action to pick, but the menu of actions still tells of them.
const MOVING: KeyGroup<Action> = group(
    "Moving",
    "Mover",
    &[
        Binding::raw(&[], MOVE).described(MOVE_CURSOR).shown_as(Text::same("←↑↓→")),
        Binding::raw(&[], PAN).described(MOVE_VIEW).shown_as(Text::same("Shift+←↑↓→")),
    ],
);

/// The columns of the menu of actions.
pub(crate) const MENU: [[KeyGroup<Action>; 2]; 3] =
    [[COMMANDS[0], COMMANDS[1]], [COMMANDS[2], MOVING], [COMMANDS[3], COMMANDS[4]]];

/// The keys of a mode: `footer`, and unseen those of `others` whose keys it leaves free.
pub(crate) fn mode<'a>(
    footer: &[Bound],
    others: impl IntoIterator<Item = &'a Bound>,
) -> Vec<Bound> {
    let is_taken = |key| footer.iter().any(|binding| binding.hint().keys.contains(key));
    let free = others.into_iter().filter(|binding| !binding.hint().keys.iter().any(is_taken));
    footer.iter().copied().chain(free.map(|binding| binding.help_only())).collect()
}

/// Every key that works on a world when nothing else is in hand.
pub(crate) fn everyday() -> impl Iterator<Item = &'static Bound> {
    COMMANDS.iter().flat_map(|group| group.bindings).chain(ARROWS).chain([&ACTIONS])
}
