//! Markdown and Word's documents.

use super::*;

fn paragraph(properties: &str, runs: &str) -> String {
    let runs = runs.replace('\t', "</w:t><w:tab/><w:t>").replace('\n', "</w:t><w:br/><w:t>");
    format!("<w:p><w:pPr>{properties}</w:pPr><w:r><w:t>{runs}</w:t></w:r></w:p>")
}

fn table(rows: &[&[&str]]) -> String {
    let cell = |text: &&str| ["<w:tc>", &paragraph("", text), "</w:tc>"].concat();
    let row = |cells: &&[&str]| {
        ["<w:tr>", &cells.iter().map(cell).collect::<String>(), "</w:tr>"].concat()
    };
    format!("<w:tbl>{}</w:tbl>", rows.iter().map(row).collect::<String>())
}

fn docx(body: &[String]) -> Vec<u8> {
    zipped(
        "word/document.xml",
        &format!("<w:document><w:body>{}</w:body></w:document>", body.concat()),
    )
}

#[test]
fn markdown_of_every_shape() {
    for text in [
        "# Sky\n\nLearn these by Friday, and say each aloud.\n\n- **sol**: astro\n- *lua*: [bela](http://x)\n",
        "---\ntitle: Sky\n---\n1. `sol` – astro\n2. lua – bela\n",
        "- sol\n  - astro\n- lua\n  - bela\n",
        "sol\n: astro\n\nlua\n: bela\n",
        "- sol\n\n> astro\n\n- lua\n\n> bela\n",
        "1. sol\n\n   > astro\n2. lua\n   > bela\n",
        "| # | Word | Meaning |\n|-|-|-|\n| 1 | sol | astro |\n\n## More\n\n| Meaning | Word |\n|-|-|\n| bela | lua |\n",
        "```\nsol; astro\nlua; bela\n```\n",
    ] {
        check_sure("a.md", text, "sol = astro | lua = bela");
    }
    check_sure("-", "Word | Hint\n--|--\n**sol** | astro\n", "sol = astro");
    check_sure("a.md", "sol\nlua\nmar\n---\nrio\n", "sol | lua | mar | rio");
}

#[test]
fn headings_are_left_out_with_a_notice_unless_they_are_the_words() {
    for name in ["a.md", "a.txt"] {
        let text = "# Sky\nsol\nlua\n\n# Sea\nonda\nsal\n";
        check_sure(name, text, "sol | lua | onda | sal");
        check_told(
            name,
            text,
            "",
            "skipped lines 1, 5: a heading or a comment (--headings keeps it)",
        );
    }
    check_as("a.md", "# Sky\nsol\n", "headings=true", "Sky | sol");
    let glossary = "# Sea\n\n## anchor\nIt holds a ship.\n\n## mast\nIt carries\nthe sail.\n";
    check("a.md", glossary, "anchor = It holds a ship. | mast = It carries the sail.");
    check_doubt("a.md", glossary, "--hint none", "It holds a ship. | It carries | the sail.");
}

#[test]
fn a_word_document_is_read_as_paragraphs_or_as_a_table() {
    let title = paragraph(r#"<w:pStyle w:val="Ttulo1"/>"#, "Céu");
    let stops = r#"<w:tabs><w:tab w:pos="1"/></w:tabs>"#;
    let item = |text| paragraph(r#"<w:numPr><w:ilvl w:val="0"/></w:numPr>"#, text);
    for body in [
        vec![title.clone(), paragraph(stops, "sol\tastro\nlua\tbela")],
        vec![paragraph("", "Nome: ____"), item("sol: astro"), item("lua: bela")],
        vec![title, table(&[&["Palavra", "Dica"], &["sol", "astro"], &["lua", "bela"]])],
    ] {
        check_sure("a.docx", docx(&body), "sol = astro | lua = bela");
    }
    check_sure(
        "a.docx",
        docx(&[table(&[&["sol\nlua\nmar\nrio", "céu\nar"]])]),
        "sol | lua | mar | rio | céu | ar",
    );
    check_told("a.docx", zipped("word/document.xml", "<w:p>"), "", "damaged");
}
