//! Run-length encoding, with Golly's `#CXRLE` line for position and generation.

mod body;

use std::fmt::Write;

use super::header::{Header, write_about};
use super::{DecodeError, MAX_FILE_BYTES, Problem, listing, text};
use crate::geometry::Rect;
use crate::world::World;

const LINE_LENGTH: usize = 70;

pub(super) fn is_header(line: &[u8]) -> bool {
    matches!(line, [b'x' | b'X', ..]) && text::readable(&line[1..]).trim_start().starts_with('=')
}

/// Whether a line can open a body that has no header. Words and bare numbers cannot.
pub(super) fn is_body(line: &[u8]) -> bool {
    let cells = line.split(|&symbol| symbol == b'!').next().unwrap_or(line);
    let has = |wanted: &[u8]| cells.iter().any(|symbol| wanted.contains(symbol));
    cells.iter().all(|symbol| b"0123456789$ \tb.oxyzA".contains(symbol))
        && has(b"boA$")
        && (has(b"0123456789$") || cells.len() < line.len() || !has(b" xyz."))
}

pub(super) fn read(text: &[u8]) -> Result<World, DecodeError> {
    let mut reader = Reader::default();
    let mut cells = crate::cells::Cells::default();
    for line in text::lines(text) {
        if !reader.take(line.text).map_err(|problem| problem.at(line.number))? {
            let epilogue;
            (cells, epilogue) = body::read(line.onward, line.number)?;
            let notes = text::lines(epilogue).filter(|line| line.text.starts_with(b"#"));
            notes.for_each(|line| reader.header.note(line.text));
            break;
        }
    }
    let cells = match reader.corner {
        Some([x, y]) => cells.moved(x.into(), y.into()),
        None => reader.header.place(cells, reader.size),
    };
    Ok(reader.header.into_world(cells)?)
}

#[derive(Default)]
struct Reader {
    header: Header,
    corner: Option<[i64; 2]>,
    size: Option<(u64, u64)>,
}

impl Reader {
    /// Takes a line that comes before the body, or returns `false`.
    fn take(&mut self, line: &[u8]) -> Result<bool, Problem> {
        match line {
            [] | [b'#', b'P' | b'R', b' ', b'-' | b'0'..=b'9', ..] if !line.contains(&b'/') => {}
            [b'#', b'C', b'X', b'R', b'L', b'E', fields @ ..] => self.extension(fields)?,
            [b'#', b'r' | b'R', b' ', rule @ ..] => self.header.set_rule(rule)?,
            [b'#', ..] => self.header.note(line),
            _ if is_header(line) => self.dimensions(line)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn extension(&mut self, fields: &[u8]) -> Result<(), Problem> {
        let fields = text::readable(fields).to_lowercase().replace(char::is_whitespace, "");
        let value = |key| {
            let (_, rest) = fields.split_once(key)?;
            rest.split(char::is_alphabetic).next().map(str::as_bytes)
        };
        if let Some(position) = value("pos=") {
            let [x, y] = text::numbers::<i128, 2>(position).ok_or(Problem::MalformedNumber)?;
            let narrow = |number| i64::try_from(number).map_err(|_| Problem::OutOfRange);
            self.corner = Some([narrow(x)?, narrow(y)?]);
        }
        value("gen=").map_or(Ok(()), |generation| self.header.set_generation(generation))
    }

    /// `x = 3, y = 3, rule = B3/S23`. The size is only a hint, so a strange one is no error.
    fn dimensions(&mut self, line: &[u8]) -> Result<(), Problem> {
        let rule_at = line.windows(4).position(|word| word.eq_ignore_ascii_case(b"rule"));
        let (size, rule) = line.split_at(rule_at.unwrap_or(line.len()));
        // Anything else here may be cells or a rule, which must not be dropped in silence.
        let expected = |byte: &u8| b"xXyY=,;-0123456789 \t\xc2\xa0".contains(byte);
        if let Some(at) = size.iter().position(|byte| !expected(byte)) {
            return Err(Problem::unexpected(&size[at..]));
        }
        let digits: Vec<u8> =
            size.iter().map(|&byte| if byte.is_ascii_digit() { byte } else { b' ' }).collect();
        self.size = text::numbers(&digits).map(|[width, height]| (width, height));
        if let Some(rule) = rule.get(4..) {
            let rule = text::readable(rule);
            let padding = |c: char| c == '=' || c == ',' || c.is_whitespace();
            self.header.set_rule(rule.trim_matches(padding).as_bytes())?;
        }
        Ok(())
    }
}

pub(super) fn write(world: &World) -> Option<String> {
    let Rect { left, top, width, height } = world.bounds().unwrap_or(Rect::new(0, 0, 0, 0));
    let mut out = format!("#CXRLE Pos={left},{top}");
    if world.generation() > 0 {
        write!(out, " Gen={}", world.generation()).ok()?;
    }
    out.push('\n');
    write_about(&mut out, world.about(), ["#N", "#O", "#C"]);
    writeln!(out, "x = {width}, y = {height}, rule = {}{}", world.rule(), world.topology()).ok()?;

    let mut writer = Writer { line_start: out.len(), out };
    let (mut x, mut y) = (0, 0);
    listing::for_each_run(world.cells(), |run| {
        writer.put(run.y - y, '$');
        writer.put(if run.y == y { run.x - x } else { run.x }, 'b');
        writer.put(run.length, 'o');
        (x, y) = (run.x + run.length, run.y);
        (writer.out.len() + LINE_LENGTH < MAX_FILE_BYTES).then_some(())
    })?;
    writer.put(1, '!');
    writer.out.push('\n');
    Some(writer.out)
}

struct Writer {
    out: String,
    line_start: usize,
}

impl Writer {
    #[inline]
    fn put(&mut self, count: u64, symbol: char) {
        let digits = match count {
            0 => return,
            1 => 0,
            _ => count.ilog10() + 1,
        };
        if self.out.len() - self.line_start + digits as usize >= LINE_LENGTH {
            self.out.push('\n');
            self.line_start = self.out.len();
        }
        match digits {
            0 => {}
            1 => self.out.push(char::from(b'0' + count as u8)),
            _ => self.out.push_str(&count.to_string()),
        }
        self.out.push(symbol);
    }
}
