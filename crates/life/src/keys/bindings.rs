//! Every key, declared once for routing, the footer, the menu of actions, help and docs.

use game::Key::Char;
use game::{Binding, Key, KeyGroup, Text};
use life_engine::Transform;

use super::action::Action::{self, Build, Edit, Open, Run, Show, View};
use super::action::{BuildAction, EditAction, Opening, RunAction, ShowAction, ViewAction};

type Bound = Binding<Action>;

/// `bind!(name, keys => action, label in both languages, description in both languages)`.
macro_rules! bind {
    ($name:literal, [$($key:expr),*] => $action:expr, $label:expr, $description:expr) => {
        Binding::new(&[$($key),*], $action, Text::new($label.0, $label.1))
            .described(Text::new($description.0, $description.1))
            .titled(Text::new($label.0, $label.1))
            .named($name)
    };
}

const RUN_OR_STOP: Bound = bind!("run", [Key::SPACE] => Run(RunAction::Toggle),
    ("run or stop", "rodar ou parar"),
    ("Run the world, or stop it", "Rodar o mundo, ou pará-lo"));
const NEXT_GENERATION: Bound = bind!("step", [Char('n')] => Run(RunAction::Next),
    ("next generation", "próxima geração"),
    ("Show the next generation", "Mostrar a próxima geração"));
pub(crate) const FASTER: Bound = bind!("faster", [Char('+'), Char('=')] => Run(RunAction::Speed(1)),
    ("faster", "mais rápido"),
    ("Run faster, up to 2^48 generations a frame", "Acelerar, até 2^48 gerações por quadro"));
pub(crate) const SLOWER: Bound = bind!("slower", [Char('-')] => Run(RunAction::Speed(-1)),
    ("slower", "mais devagar"),
    ("Run slower, down to a generation in 5 s", "Desacelerar, até uma geração a cada 5 s"));
const RUNNING: &[Bound] = &[
    RUN_OR_STOP,
    NEXT_GENERATION,
    bind!("run-count", [Char('N')] => Open(Opening::CountedRun),
        ("run a number…", "rodar algumas…"),
        ("Run a number of generations at an interval", "Rodar um número de gerações, com intervalo")),
    bind!("go-to", [Char('g')] => Open(Opening::GoTo),
        ("go to generation…", "ir à geração…"),
        ("Go straight to a generation, however far", "Ir direto a uma geração, mesmo muito distante")),
    FASTER,
    SLOWER,
    bind!("step-size", [Char('!')] => Open(Opening::StepSize),
        ("size of a step…", "tamanho do passo…"),
        ("Make each step any number of generations", "Fazer cada passo ter qualquer número de gerações")),
    bind!("reset", [Char('0'), Key::Home] => Run(RunAction::BackToStart),
        ("back to the start", "voltar ao início"),
        ("Bring back the world as it was before it ran", "Voltar ao mundo como era antes de rodar")),
];

const TOGGLE_CELL: Bound = bind!("toggle-cell", [Key::Enter] => Edit(EditAction::Toggle),
    ("toggle a cell", "inverter célula"),
    ("Make the cell at the cursor live or dead", "Pôr ou tirar a célula sob o cursor"));
const PATTERNS: Bound = bind!("patterns", [Char('p')] => Open(Opening::Library),
    ("patterns…", "padrões…"),
    ("Pick a pattern in the gallery, and place it", "Escolher um padrão na galeria e colocá-lo"));
pub(crate) const UNDO: Bound = bind!("undo", [Char('u')] => Edit(EditAction::Undo),
    ("undo", "desfazer"),
    ("Take back an edit, a step or a run", "Desfazer uma edição, um passo ou uma execução"));
const DRAWING: &[Bound] = &[
    TOGGLE_CELL,
    PATTERNS,
    bind!("add-cells", [Char('a')] => Open(Opening::AddCells),
        ("add cells…", "pôr células…"),
        ("Add cells by typing row and column", "Pôr células digitando linha e coluna")),
    bind!("remove-cells", [Char('d')] => Open(Opening::RemoveCells),
        ("remove cells…", "tirar células…"),
        ("Remove cells by typing row and column", "Tirar células digitando linha e coluna")),
    bind!("clear", [Char('C')] => Edit(EditAction::Clear),
        ("clear the world", "limpar o mundo"),
        ("Remove every cell and return to generation 0", "Tirar todas as células e voltar à geração 0")),
    UNDO,
    bind!("redo", [Char('U'), Key::Ctrl('y')] => Edit(EditAction::Redo),
        ("redo", "refazer"),
        ("Do again what was undone", "Refazer o que foi desfeito")),
    bind!("tool", [Char('t')] => Edit(EditAction::NextTool),
        ("mouse tool", "ferramenta"),
        ("Make the left button draw, select, pan, or draw lines or boxes", "Fazer o botão esquerdo desenhar, selecionar, mover, traçar linha ou caixa")),
];

pub(crate) const CUT: Bound = bind!("cut", [Char('x')] => Edit(EditAction::Cut),
    ("cut", "recortar"),
    ("Copy the selection and erase it", "Copiar a seleção e apagá-la"));
pub(crate) const COPY: Bound = bind!("copy", [Char('c'), Char('y')] => Edit(EditAction::Copy),
    ("copy", "copiar"),
    ("Copy the selection, or everything, also as RLE to the clipboard",
     "Copiar a seleção, ou tudo, também como RLE para fora do jogo"));
pub(crate) const ROTATE: Bound = bind!("rotate", [Char('r')] => Edit(EditAction::Transform(Transform::RotateClockwise)),
    ("rotate", "girar"),
    ("Lift the selection and turn it clockwise, or turn everything", "Levantar a seleção e girá-la no sentido horário, ou girar tudo"));
pub(crate) const ROTATE_BACK: Bound = bind!("rotate-back", [Char('R')] => Edit(EditAction::Transform(Transform::RotateAnticlockwise)),
    ("rotate back", "girar de volta"),
    ("Turn it anticlockwise", "Girar no sentido anti-horário"));
pub(crate) const FLIP: Bound = bind!("flip", [Char('m')] => Edit(EditAction::Transform(Transform::FlipHorizontal)),
    ("flip", "espelhar"),
    ("Swap its left and right", "Trocar a esquerda pela direita"));
pub(crate) const FLIP_OVER: Bound = bind!("flip-vertical", [Char('M')] => Edit(EditAction::Transform(Transform::FlipVertical)),
    ("flip upside down", "virar para baixo"),
    ("Swap its top and bottom", "Trocar a parte de cima pela de baixo"));
const SELECTING: &[Bound] = &[
    bind!("select", [Char('s')] => Edit(EditAction::Select),
        ("select", "selecionar"),
        ("Start a selection at the cursor; moving stretches it",
         "Começar uma seleção no cursor e esticá-la")),
    bind!("select-all", [Char('A'), Key::Ctrl('a')] => Edit(EditAction::SelectAll),
        ("select all", "selecionar tudo"),
        ("Select all live cells", "Selecionar todas as células vivas")),
    CUT,
    COPY,
    bind!("paste", [Char('v'), Key::Ctrl('v')] => Edit(EditAction::Paste),
        ("paste", "colar"),
        ("Place what was cut or copied", "Colocar o que foi recortado ou copiado")),
    bind!("erase", [Key::Delete, Key::Backspace] => Edit(EditAction::Erase),
        ("erase", "apagar"),
        ("Erase the selection, or the cell at the cursor", "Apagar a seleção, ou a célula sob o cursor")),
    ROTATE,
    ROTATE_BACK,
    FLIP,
    FLIP_OVER,
    bind!("fill", [Char('*')] => Edit(EditAction::Fill),
        ("fill at random", "sortear células"),
        ("Fill the selection, or the world, at random", "Preencher ao acaso a seleção, ou o mundo")),
];

pub(crate) const VIEWING: &[Bound] = &[
    bind!("zoom-in", [Char(']'), Char('z')] => View(ViewAction::Zoom(-1)),
        ("zoom in", "aproximar"),
        ("Show fewer cells, larger", "Mostrar menos células, maiores")),
    bind!("zoom-out", [Char('['), Char('Z')] => View(ViewAction::Zoom(1)),
        ("zoom out", "afastar"),
        ("Show more cells, smaller", "Mostrar mais células, menores")),
    bind!("fit", [Char('f')] => View(ViewAction::Fit),
        ("fit", "enquadrar"),
        ("Fit the whole pattern in the window", "Fazer o padrão inteiro caber na janela")),
    bind!("follow", [Char('F')] => View(ViewAction::Follow),
        ("follow", "seguir"),
        ("Follow the pattern as it moves, or stop following", "Seguir o padrão na tela, ou parar de seguir")),
    bind!("graph", [Char('G')] => View(ViewAction::Graph),
        ("population graph", "gráfico"),
        ("Show or hide the graph of the population", "Mostrar ou esconder o gráfico da população")),
    bind!("colours", [Char(',')] => Show(ShowAction::NextColours),
        ("colours", "cores"),
        ("Colour the cells plain, by density, by age or by state", "Pintar as células de uma cor só, ou pela densidade, idade ou estado")),
    bind!("grid", [Char(';')] => Show(ShowAction::Grid),
        ("grid", "grade"),
        ("Show or hide the grid", "Mostrar ou esconder a grade")),
];

const WORLD: &[Bound] = &[
    bind!("size", [Char('w')] => Open(Opening::Shape),
        ("size and edges…", "tamanho e bordas…"),
        ("Change this world's size and edges", "Mudar o tamanho e as bordas deste mundo")),
    bind!("rule", [Char('b')] => Open(Opening::Rule),
        ("rule…", "regra…"),
        ("Change the rule of birth and survival", "Mudar a regra de quem nasce e vive")),
    bind!("history", [Char('T')] => Edit(EditAction::History),
        ("trails", "rastros"),
        ("Turn the world into its History rule, where cells leave trails, or back",
         "Ligar ou desligar os rastros das células (regra History)")),
    bind!("state", [Char('S')] => Open(Opening::States),
        ("state to draw…", "estado do lápis…"),
        ("Pick the state to draw, in a rule that has several", "Escolher o estado a desenhar, numa regra que tem vários")),
    bind!("info", [Char('i')] => Open(Opening::Info),
        ("about this world", "sobre este mundo"),
        ("Read its name, author, comments and exact figures", "Ler o nome, o autor, os comentários e os números exatos")),
];

const FILES: &[Bound] = &[
    bind!("new-world", [Char('W')] => Open(Opening::NewWorld),
        ("new world…", "novo mundo…"),
        ("Make another world; this one is kept", "Criar outro mundo; este fica guardado")),
    bind!("open", [Char('o'), Key::Ctrl('o')] => Open(Opening::Gallery),
        ("gallery…", "galeria…"),
        ("Open the gallery of your worlds and of files", "Abrir a galeria dos seus mundos e de arquivos")),
    bind!("next-file", [Char('}')] => Open(Opening::Neighbour(1)),
        ("next file", "próximo arquivo"),
        ("Open the next pattern of the same folder", "Abrir o próximo padrão da mesma pasta")),
    bind!("previous-file", [Char('{')] => Open(Opening::Neighbour(-1)),
        ("previous file", "arquivo anterior"),
        ("Open the pattern before it", "Abrir o padrão anterior")),
    bind!("export", [Char('e')] => Open(Opening::Export),
        ("export…", "exportar…"),
        ("Write the world as a pattern file, a PNG or an animated GIF",
         "Salvar o mundo como arquivo de padrão, PNG ou GIF animado")),
    // The launcher takes this key; it stands here to be in the menu of actions.
    Binding::new(&[], Open(Opening::Save), Text::new("save", "salvar"))
        .described(Text::new("Save the world under its name", "Salvar o mundo com o nome dele"))
        .shown_as(Text::same("Ctrl+S"))
        .standing_for("save"),
    Binding::new(&[], Open(Opening::SaveAs), Text::new("save as…", "salvar como…"))
        .described(Text::new("Save it as another world", "Salvar como outro mundo")),
    bind!("other-version", [Key::Ctrl('r')] => Open(Opening::OtherVersion),
        ("saved version", "versão salva"),
        ("Go between the saved version and the later work", "Alternar entre a versão salva e o trabalho posterior")),
    Binding::new(&[], Open(Opening::Details), Text::new("title and notes…", "título e notas…"))
        .described(Text::new(
            "Edit its title, author and comments",
            "Editar o título, o autor e os comentários",
        )),
];

pub(crate) const STEP_SELECTION: Bound = bind!("step-selection", [Char('E')] => Build(BuildAction::Step),
    ("step selection", "passo na seleção"),
    ("Take only the selection, or the pattern in hand, a generation on",
     "Avançar só a seleção, ou o padrão em mãos, um passo"));
pub(crate) const PASTE_MODE: Bound = bind!("paste-mode", [Char('O')] => Build(BuildAction::PasteMode),
    ("paste mode", "modo de colar"),
    ("Place patterns by or, xor, copy or and", "Colocar padrões por or, xor, cópia ou and"));
pub(crate) const STAMP_AGAIN: Bound = bind!("stamp-again", [Key::Ctrl('d')] => Edit(EditAction::StampAgain),
    ("stamp again", "carimbar de novo"),
    ("Take the last pattern again; or place the one in hand, and keep it",
     "Pegar de novo o último padrão; ou colocar o que está em mãos, e ficar com ele"));

const BUILDING: &[Bound] = &[
    STAMP_AGAIN,
    bind!("move", [Char('V')] => Build(BuildAction::Move),
        ("move selection", "mover seleção"),
        ("Lift the selection, to put it down elsewhere", "Levantar a seleção, para pô-la em outro lugar")),
    STEP_SELECTION,
    bind!("shrink", [Char('D')] => Build(BuildAction::Shrink),
        ("shrink selection", "encolher seleção"),
        ("Shrink the selection to its cells", "Encolher a seleção até as suas células")),
    bind!("clear-outside", [Char('X')] => Build(BuildAction::ClearOutside),
        ("clear outside", "limpar em volta"),
        ("Erase all but the selection", "Apagar tudo, menos a seleção")),
    bind!("line", [Char('/')] => Build(BuildAction::Line),
        ("line", "linha"),
        ("Draw a line across the selection, from the cursor's corner", "Traçar uma linha pela seleção, a partir do canto do cursor")),
    bind!("box", [Char('|')] => Build(BuildAction::Box),
        ("box", "caixa"),
        ("Draw the selection's outline", "Traçar o contorno da seleção")),
    PASTE_MODE,
    bind!("keep", [Char('Y')] => Open(Opening::Keep),
        ("keep in library…", "guardar padrão…"),
        ("Keep the selection, or everything, in your own library", "Guardar a seleção, ou tudo, na sua biblioteca")),
    bind!("step-back", [Char('B')] => Run(RunAction::Back),
        ("step back", "passo atrás"),
        ("Show the generation before", "Mostrar a geração anterior")),
    bind!("set-generation", [Char('#')] => Open(Opening::Renumber),
        ("set generation…", "numerar geração…"),
        ("Give this generation another number, and start from it", "Dar outro número a esta geração, e começar dela")),
    bind!("unbound", [Char('P')] => Edit(EditAction::Unbound),
        ("remove the edges", "tirar as bordas"),
        ("Make the world unbounded, from before the pattern met an edge", "Tirar as bordas, desde antes de o padrão tocá-las")),
];

const LABORATORY: &[Bound] = &[
    bind!("identify", [Char('I')] => Open(Opening::Identify),
        ("what is this?", "o que é isto?"),
        ("Identify the selection, or everything", "Identificar a seleção, ou tudo")),
    bind!("census", [Char('Q')] => Open(Opening::Census),
        ("census…", "censo…"),
        ("Count what is left when the world settles", "Contar o que sobra quando o mundo sossega")),
    bind!("search", [Char('$')] => Open(Opening::Soups),
        ("soup search…", "busca em sopas…"),
        ("Run random squares by the thousand, in search of rare objects", "Rodar milhares de quadrados ao acaso, atrás de objetos raros")),
];

/// `binding` under a label short enough for the footer.
const fn brief(binding: Bound, en: &'static str, pt: &'static str) -> Bound {
    match (binding.action(), binding.hint().name) {
        (Some(action), Some(name)) => {
            Binding::new(binding.hint().keys, action, Text::new(en, pt)).named(name)
        }
        _ => binding,
    }
}

pub(crate) const RUN: Bound = brief(RUN_OR_STOP, "run", "rodar");
pub(crate) const STOP: Bound = brief(RUN_OR_STOP, "stop", "parar");
pub(crate) const NEXT: Bound = brief(NEXT_GENERATION, "next", "passo");
pub(crate) const TOGGLE: Bound = brief(TOGGLE_CELL, "cell", "célula");
pub(crate) const LIBRARY: Bound = brief(PATTERNS, "patterns", "padrões");
pub(crate) const ADD_OR_REMOVE: Bound = brief(TOGGLE_CELL, "add or remove", "pôr ou tirar")
    .described(Text::new("Add a cell of your own, or remove it", "Pôr uma célula sua, ou tirá-la"));
pub(crate) const NEXT_BOARD: Bound = brief(TOGGLE_CELL, "next board", "próximo quadro");
pub(crate) const COPY_CODE: Bound = brief(COPY, "copy apgcode", "copiar apgcode");
pub(crate) const SEARCH_ON: Bound = brief(RUN_OR_STOP, "search", "buscar");
pub(crate) const BACK: Bound = brief(TOGGLE_CELL, "back", "voltar");

const MOVE: Text = Text::new("move", "mover");
const MOVE_CURSOR: Text = Text::new("Move the cursor", "Mover o cursor");
const PAN: Text = Text::new("pan", "rolar");
const MOVE_VIEW: Text = Text::new("Move the view", "Rolar a tela");

const fn moving(name: &'static str, keys: &'static [Key], dx: i8, dy: i8) -> Bound {
    Binding::new(keys, View(ViewAction::Move(dx, dy)), MOVE).described(MOVE_CURSOR).named(name)
}

const fn panning(name: &'static str, keys: &'static [Key], dx: i8, dy: i8) -> Bound {
    Binding::new(keys, View(ViewAction::Pan(dx, dy)), PAN).described(MOVE_VIEW).named(name)
}

pub(crate) const ACTIONS: Bound = bind!("actions", [Key::Tab] => Open(Opening::Actions),
    ("actions", "ações"),
    ("Open the menu of all actions, which typing searches", "Abrir o menu de todas as ações; digite para buscar"));
pub(crate) const ARROWS: &[Bound] = &[
    moving("left", &[Key::Left, Char('h')], -1, 0)
        .titled(Text::new("move left", "mover para a esquerda")),
    moving("up", &[Key::Up, Char('k')], 0, -1).titled(Text::new("move up", "mover para cima")),
    moving("down", &[Key::Down, Char('j')], 0, 1)
        .titled(Text::new("move down", "mover para baixo")),
    moving("right", &[Key::Right, Char('l')], 1, 0)
        .titled(Text::new("move right", "mover para a direita")),
    panning("pan-left", &[Key::ShiftLeft, Char('H')], -1, 0)
        .titled(Text::new("pan left", "rolar para a esquerda")),
    panning("pan-up", &[Key::ShiftUp, Char('K')], 0, -1)
        .titled(Text::new("pan up", "rolar para cima")),
    panning("pan-down", &[Key::ShiftDown, Char('J')], 0, 1)
        .titled(Text::new("pan down", "rolar para baixo")),
    panning("pan-right", &[Key::ShiftRight, Char('L')], 1, 0)
        .titled(Text::new("pan right", "rolar para a direita")),
];
/// Other ways to move the cursor.
pub(crate) const JUMPS: &[Bound] = &[
    bind!("go-to-cell", [Char('@')] => Open(Opening::GoToCell),
        ("go to position…", "ir à posição…"),
        ("Move the cursor to a row and column", "Levar o cursor a uma linha e coluna")),
    bind!("fast-cursor", [Char('%')] => View(ViewAction::FastCursor),
        ("fast cursor", "cursor rápido"),
        ("Move the cursor ten cells at a time, or one again", "Mover o cursor de dez em dez células, ou de uma em uma")),
];

pub(crate) const MOVES: &[Bound] = ARROWS.split_at(4).0;
const PANS: &[Bound] = ARROWS.split_at(4).1;

const NEXT_STATE: Bound = bind!("next-state", [Char('>')] => Edit(EditAction::Pen(1)),
    ("next state", "próximo estado"),
    ("Draw with the next state", "Desenhar com o próximo estado"));
const PREVIOUS_STATE: Bound = bind!("previous-state", [Char('<')] => Edit(EditAction::Pen(-1)),
    ("previous state", "estado anterior"),
    ("Draw with the state before", "Desenhar com o estado anterior"));

pub(crate) const PLACE: Bound = bind!("place", [Key::Enter] => Edit(EditAction::Place),
    ("place", "colocar"),
    ("Put the pattern in hand where it is shown", "Pôr o padrão em mãos onde ele aparece"));
pub(crate) const END_SELECTION: Bound =
    bind!("end-selection", [Key::Enter] => Edit(EditAction::Select),
    ("done", "pronto"),
    ("Stop stretching the selection", "Parar de esticar a seleção"))
    .titled(Text::new("end the selection", "terminar a seleção"));
pub(crate) const GIVE_UP: Bound = bind!("give-up", [Char('q')] => Action::GiveUp,
    ("give up", "desistir"),
    ("Give up the daily puzzle, and see the answer", "Desistir do desafio do dia e ver a resposta"));
pub(crate) const COUNTS: Bound = bind!("counts", [Char('n')] => Action::Counts,
    ("numbers", "números"),
    ("In the puzzle, show how many neighbours each square has", "No desafio, mostrar quantas vizinhas cada casa tem"));
pub(crate) const CANCEL: Bound = bind!("cancel", [Key::Esc] => Action::Cancel,
    ("cancel", "cancelar"),
    ("Drop the selection or the pattern in hand, or stop a job",
     "Soltar a seleção ou o padrão em mãos, ou parar uma tarefa"));

pub(crate) const CHOOSE: Bound =
    Binding::raw(&[Key::Up, Key::Down], Text::new("choose", "escolher")).shown_as(Text::same("↑↓"));
pub(crate) const CHANGE: Bound =
    Binding::raw(&[Key::Left, Key::Right], Text::new("change", "mudar")).shown_as(Text::same("←→"));
pub(crate) const SECTION: Bound =
    Binding::raw(&[Key::Left, Key::Right], Text::new("section", "seção"))
        .shown_as(Text::same("←→"));
pub(crate) const ACCEPT: Bound = Binding::raw(&[Key::Enter], Text::new("select", "confirmar"));
pub(crate) const SUBMIT: Bound = Binding::raw(&[Key::Enter], Text::new("confirm", "confirmar"));
pub(crate) const CLOSE: Bound = Binding::raw(&[Key::Esc], Text::new("close", "fechar"));
pub(crate) const DONE: Bound = Binding::raw(&[Key::Esc], Text::new("done", "pronto"));
pub(crate) const NEW_LINE: Bound =
    Binding::raw(&[Key::Enter], Text::new("next line", "próxima linha"));
pub(crate) const EDIT: Bound =
    Binding::raw(&[Char('e')], Text::new("edit title and comments", "editar título e comentários"));
pub(crate) const SCROLL: Bound =
    Binding::raw(&[Key::Up, Key::Down], Text::new("scroll", "rolar")).shown_as(Text::same("↑↓"));
pub(crate) const VISIT: Bound = Binding::raw(&[Key::Enter], Text::new("go there", "ir até lá"));
pub(crate) const OPEN_SOUP: Bound =
    Binding::raw(&[Key::Enter], Text::new("open soup", "abrir sopa"));
pub(crate) const SYMMETRY: Bound =
    Binding::raw(&[Key::Left, Key::Right], Text::new("symmetry", "simetria"))
        .shown_as(Text::same("←→"));
/// The keys of a tour of a census's objects.
pub(crate) const TOURING: &[Bound] = &[
    Binding::raw(&[Key::Left, Key::Right], Text::new("another", "outro"))
        .shown_as(Text::same("←→")),
    Binding::raw(&[Key::Enter], Text::new("stay here", "ficar aqui")),
    Binding::raw(&[Key::Esc], Text::new("list", "lista")),
];
pub(crate) const NEXT_SHELF: Bound = Binding::raw(&[Key::Tab], Text::new("shelf", "estante"));
pub(crate) const SEARCH: Bound =
    Binding::raw(&[], Text::new("search", "buscar")).shown_as(Text::same("A-Z"));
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
        Text::new(
            "Place pasted RLE at the cursor, or open a dropped file",
            "Pôr no cursor o RLE colado, ou abrir um arquivo arrastado",
        ),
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
    group("Files", "Arquivos", FILES),
    group("Building", "Construir", BUILDING),
    group("Laboratory", "Laboratório", LABORATORY),
    group("Moving far", "Mover longe", JUMPS),
    group("Moving", "Mover", ARROWS),
    group(
        "Other keys",
        "Outras teclas",
        &[ACTIONS, NEXT_STATE, PREVIOUS_STATE, PLACE, END_SELECTION, CANCEL, COUNTS, GIVE_UP],
    ),
    group("Mouse and terminal", "Mouse e terminal", MOUSE),
];

const COMMANDS: &[KeyGroup<Action>] = GROUPS.split_at(9).0;

/// A part of the menu of actions: a heading, and its rows.
pub(crate) type Section = (Text, Vec<&'static [Bound]>);

/// The sections of the menu of actions. Four arrows share a row, which only tells of them.
pub(crate) fn menu() -> Vec<Section> {
    let section = |group: &KeyGroup<Action>| (group.title, group.bindings.chunks(1).collect());
    let moving = [MOVES, PANS].into_iter().chain(JUMPS.chunks(1)).collect();
    let others = COMMANDS[..COMMANDS.len() - 1].iter().map(section);
    others.chain([(Text::new("Moving", "Mover"), moving)]).collect()
}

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
    COMMANDS.iter().flat_map(|group| group.bindings).chain(ARROWS).chain([
        &ACTIONS,
        &NEXT_STATE,
        &PREVIOUS_STATE,
    ])
}
