//! The tree of calls as a Graphviz graph.

use std::io::{self, Write};

use super::graph::{Graph, Mark, Node, Subject, shortened};

const PRUNED_STYLE: &str = r##"style=dotted, color="#b91c1c", fontcolor="#71717a""##;

impl Graph<'_> {
    /// Writes the graph for Graphviz. A call that started before the window is dashed, and a
    /// pruned branch is dotted.
    pub fn write_dot(&self, out: &mut impl Write) -> io::Result<()> {
        let (caption, fill) = (quoted(&self.caption), Mark::PLAIN_FILL);
        // `ordering=out` keeps each call's children in the order in which they ran.
        writeln!(
            out,
            r#"digraph trace {{
  graph [ordering=out, fontname=Helvetica, label={caption}];
  node [shape=box, style="rounded,filled", fillcolor="{fill}", fontname=Helvetica];
  edge [fontname=Helvetica, fontsize=11];"#
        )?;
        for index in 0..self.nodes.len() {
            self.write_dot_node(index, out)?;
        }
        writeln!(out, "}}")
    }

    fn write_dot_node(&self, index: usize, out: &mut impl Write) -> io::Result<()> {
        let (node, name) = (&self.nodes[index], self.dot_name(index));
        write!(out, "  {name} [label={}", quoted(label(node).iter().map(|line| shortened(line))))?;
        match node.subject {
            Subject::Call { data, .. } if !data.is_empty() => write!(out, ", fontname=Courier")?,
            Subject::Call { .. } => {}
            Subject::Earlier { .. } => write!(out, r#", style="rounded,dashed""#)?,
            Subject::Pruned { .. } => write!(out, ", {PRUNED_STYLE}")?,
        }
        if let Some(mark) = node.mark {
            write!(out, r#", fillcolor="{}""#, mark.fill())?;
        }
        out.write_all(b"];\n")?;
        let Some(parent) = node.parent else { return Ok(()) };
        write!(out, "  {} -> {name}", self.dot_name(parent))?;
        if matches!(node.subject, Subject::Pruned { .. }) {
            write!(out, " [{PRUNED_STYLE}, arrowhead=tee]")?;
        } else if !node.placed.is_empty() {
            write!(out, " [label={}]", quoted([node.placed.to_string()]))?;
        }
        out.write_all(b";\n")
    }

    fn dot_name(&self, index: usize) -> String {
        match self.nodes[index].subject {
            Subject::Call { id, .. } | Subject::Earlier { id } => format!("n{id}"),
            Subject::Pruned { .. } => format!("pruned{index}"),
        }
    }
}

fn label(node: &Node) -> Vec<String> {
    let mut lines = match &node.subject {
        Subject::Call { function, args, .. } => vec![format!("{function}({args})")],
        Subject::Earlier { id } => vec![format!("call {id}")],
        Subject::Pruned { moves, leaf, .. } => {
            let leaf = leaf.iter().map(|value| format!("node={value}"));
            [format!("move={moves}")].into_iter().chain(leaf).chain(["pruned".into()]).collect()
        }
    };
    lines.extend(node.state());
    lines.extend(node.step_lines());
    lines.extend(node.result.map(|value| format!("→ {value}")));
    lines
}

/// A DOT string that shows `lines` literally.
fn quoted(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut quoted = String::from('"');
    for (index, line) in lines.into_iter().enumerate() {
        quoted.push_str(if index == 0 { "" } else { "\\n" });
        for letter in line.as_ref().chars() {
            match letter {
                '\\' | '"' => quoted.extend(['\\', letter]),
                '&' => quoted.push_str("&amp;"),
                _ => quoted.push(letter),
            }
        }
    }
    quoted + "\""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_stay_text() {
        assert_eq!(quoted([r#"a"]; \N"#, "&lt;"]), r#""a\"]; \\N\n&amp;lt;""#);
    }
}
