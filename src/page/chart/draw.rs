//! Paints a chart with plotters.

use std::ops::Range;

use meterlens::text::format;
use plotters::coord::Shift;
use plotters::drawing::DrawingAreaErrorKind;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, CssStyleDeclaration, HtmlCanvasElement};

use super::frame::{Frame, rescale};
use super::model::{Axis, Chart, Colour, Layer, Mark, Unit, period};
use super::ticks::{self, Tick};

type Drawn = Result<(), DrawingAreaErrorKind<<CanvasBackend as DrawingBackend>::ErrorType>>;

/// A heat map's shades count from zero.
const HIGHEST_SHADE: usize = 64;

/// A canvas that fails to draw stays blank, and its table remains.
pub fn draw(canvas: HtmlCanvasElement, chart: &Chart, frame: &Frame) -> Option<()> {
    let window = web_sys::window()?;
    let density = window.device_pixel_ratio();
    let size = [frame.width, frame.height].map(|length| (length * density).round() as u32);
    if size != [canvas.width(), canvas.height()] {
        canvas.set_width(size[0]);
        canvas.set_height(size[1]);
    }
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.clear_rect(0.0, 0.0, size[0].into(), size[1].into());
    let theme = window.get_computed_style(&canvas).ok()??;
    let area = CanvasBackend::with_canvas_object(canvas)?.into_drawing_area();
    Painter { area, context, theme, density, chart, frame }.paint().ok()
}

struct Painter<'a> {
    area: DrawingArea<CanvasBackend, Shift>,
    context: CanvasRenderingContext2d,
    theme: CssStyleDeclaration,
    /// Device pixels to a CSS pixel.
    density: f64,
    chart: &'a Chart,
    frame: &'a Frame,
}

impl Painter<'_> {
    fn paint(&self) -> Drawn {
        let shade = self.colour(Colour::SECOND).mix(0.18);
        for span in &self.chart.highlights {
            let left = self.frame.screen_x(span.start);
            if span.end > self.frame.view.start && span.start < self.frame.view.end {
                self.rectangles([(left..self.frame.screen_x(span.end).max(left + 2.0), self.frame.rows())], shade);
            }
        }
        if self.chart.is_heat_map() {
            self.heat_map()?;
        } else {
            self.value_axis()?;
            self.layers()?;
        }
        self.position_axis()
    }

    fn value_axis(&self) -> Drawn {
        let Range { start: left, end: right } = self.frame.columns();
        let rule = self.colour(Colour("line"));
        let label = |value| self.chart.unit.tick(value);
        for tick in ticks::numbers(&self.frame.values, (self.frame.height / 40.0) as usize, label) {
            let y = self.frame.screen_y(tick.position);
            self.rectangles([(left..right, y..y + 1.0)], rule);
            self.text(&tick.label, (left - 8.0, y), HPos::Right)?;
        }
        self.text(self.chart.unit.title(), (2.0, 8.0), HPos::Left)
    }

    fn position_axis(&self) -> Drawn {
        let (columns, bottom) = (self.frame.columns(), self.frame.rows().end);
        let rule = self.colour(Colour::QUIET);
        for Tick { position, label } in ticks::along(self.chart, &self.frame.view, columns.end - columns.start) {
            let x = self.frame.screen_x(position);
            self.rectangles([(x..x + 1.0, bottom..bottom + 4.0)], rule);
            let half_label = label.chars().count() as f64 * ticks::LETTER_WIDTH / 2.0;
            self.text(&label, (x.min(self.frame.width - half_label), bottom + 15.0), HPos::Center)?;
        }
        match &self.chart.axis {
            Axis::Numbers(Unit::Plain(title)) => self.text(&format!("{title} →"), (columns.end, 8.0), HPos::Right),
            // The ticks alone may name no day, or no year. Those of months do, and the readings may not fill the months.
            Axis::Time(clock) if !self.chart.is_by_month() => {
                self.text(&format::dates(clock, period(self.frame.view.clone())), (columns.end, 8.0), HPos::Right)
            }
            _ => Ok(()),
        }
    }

    fn layers(&self) -> Drawn {
        let mut stack = vec![0.0; self.chart.slots.len()];
        let lanes = self.chart.layers.iter().filter(|layer| layer.mark == Mark::Beside).count() as f64;
        let (mut lane, slots) = (0.0, self.frame.bar_slots(self.chart));
        for layer in &self.chart.layers {
            let colour = self.colour(layer.colour);
            match &layer.mark {
                Mark::Stacked => self.bars(layer, &slots, colour, 0.0..1.0, &mut stack),
                Mark::Beside => {
                    self.bars(layer, &slots, colour, lane / lanes..(lane + 1.0) / lanes, &mut vec![0.0; stack.len()]);
                    lane += 1.0;
                }
                Mark::Line => self.line(layer, colour)?,
                Mark::Band(tops) => self.band(layer, tops, colour)?,
                Mark::Dots => self.points(layer).try_for_each(|point| self.dot(point, colour.mix(0.65)))?,
                Mark::Heat => {}
            }
        }
        Ok(())
    }

    /// `lane` is the layer's part of a slot.
    fn bars(&self, layer: &Layer, slots: &[usize], colour: RGBColor, lane: Range<f64>, stack: &mut [f64]) {
        let bars = slots.iter().filter_map(|&slot| {
            let value = layer.at(slot)?;
            let Range { start, end } = self.chart.slots[slot];
            // On whole pixels, so that bars neither overlap nor vanish however thin they are.
            let start = self.frame.screen_x(start).floor();
            let end = self.frame.screen_x(end).floor().max(start + 1.0);
            let gap = if end - start > 5.0 { (end - start) * 0.09 } else { 0.0 };
            let [left, right] =
                [lane.start, lane.end].map(|share| rescale(share, &(0.0..1.0), &(start + gap..end - gap)));
            // Negative values, such as export, hang from zero.
            let base = if value < 0.0 { 0.0 } else { stack[slot] };
            if value > 0.0 {
                stack[slot] += value;
            }
            Some((left..right, self.frame.screen_y(base)..self.frame.screen_y(base + value)))
        });
        self.rectangles(bars, colour);
    }

    fn line(&self, layer: &Layer, colour: RGBColor) -> Drawn {
        let style = colour.stroke_width((1.75 * self.density).round() as u32);
        self.stretches(layer).iter().try_for_each(|slots| {
            let points: Vec<_> = slots.iter().map(|&slot| self.point(slot, layer.values[slot])).collect();
            match points[..] {
                [alone] => self.dot(alone, colour.to_rgba()),
                _ => self.area.draw(&PathElement::new(points, style)),
            }
        })
    }

    fn band(&self, layer: &Layer, tops: &[f32], colour: RGBColor) -> Drawn {
        self.stretches(layer).iter().try_for_each(|slots| {
            let lower = slots.iter().map(|&slot| self.point(slot, layer.values[slot]));
            let upper = slots.iter().rev().filter_map(|&slot| Some(self.point(slot, *tops.get(slot)?)));
            self.area.draw(&Polygon::new(lower.chain(upper).collect::<Vec<_>>(), colour.mix(0.22)))
        })
    }

    fn heat_map(&self) -> Drawn {
        let (rows, slots) = (self.frame.rows(), self.frame.slots.clone());
        let shades = ["heat-low", "heat-middle", "heat-high"].map(|name| self.colour(Colour(name)));
        let row_height = (rows.end - rows.start) / self.chart.layers.len() as f64;
        // Columns narrower than three pixels are drawn as their mean.
        let merged = (slots.len() as f64 * 3.0 / self.frame.width).ceil().max(1.0) as usize;
        let mut cells_by_shade = vec![Vec::new(); HIGHEST_SHADE + 1];
        for (row, layer) in self.chart.layers.iter().enumerate() {
            let top = rows.start + row as f64 * row_height;
            for first in slots.clone().step_by(merged) {
                let end = (first + merged).min(slots.end);
                let (sum, count) =
                    (first..end).filter_map(|slot| layer.at(slot)).fold((0.0, 0.0), |(s, n), v| (s + v, n + 1.0));
                if count > 0.0 {
                    let [left, right] =
                        [self.chart.slots[first].start, self.chart.slots[end - 1].end].map(|x| self.frame.screen_x(x));
                    let seam = if (right - left).min(row_height) > 6.0 { 1.0 } else { 0.0 };
                    let shade = (sum / count / self.frame.values.end * HIGHEST_SHADE as f64 + 0.5) as usize;
                    cells_by_shade[shade.min(HIGHEST_SHADE)].push((left..right - seam, top..top + row_height - seam));
                }
            }
            if row % (18.0 / row_height).ceil().max(1.0) as usize == 0 {
                self.text(&layer.name, (self.frame.columns().start - 4.0, top + row_height / 2.0), HPos::Right)?;
            }
        }
        for (shade, cells) in cells_by_shade.into_iter().enumerate() {
            self.rectangles(cells, blend(shades, shade as f64 / HIGHEST_SHADE as f64));
        }
        Ok(())
    }

    /// The visible slots between the layer's gaps.
    fn stretches(&self, layer: &Layer) -> Vec<Vec<usize>> {
        let known: Vec<_> = self.frame.slots.clone().filter(|&slot| layer.at(slot).is_some()).collect();
        known.chunk_by(|a, b| a + 1 == *b).map(<[usize]>::to_vec).collect()
    }

    fn points<'a>(&'a self, layer: &'a Layer) -> impl Iterator<Item = (i32, i32)> + 'a {
        self.frame
            .slots
            .clone()
            .filter(|&slot| layer.at(slot).is_some())
            .map(|slot| self.point(slot, layer.values[slot]))
    }

    fn point(&self, slot: usize, value: f32) -> (i32, i32) {
        self.pixel((self.frame.screen_x(self.chart.middle(slot)), self.frame.screen_y(value.into())))
    }

    fn dot(&self, centre: (i32, i32), colour: RGBAColor) -> Drawn {
        self.area.draw(&Circle::new(centre, (3.0 * self.density) as i32, colour.filled()))
    }

    /// plotters would set the colour anew for each of thousands, which takes longer than a frame.
    fn rectangles(&self, all: impl IntoIterator<Item = (Range<f64>, Range<f64>)>, colour: impl Color) {
        let RGBAColor(red, green, blue, opacity) = colour.to_rgba();
        self.context.set_fill_style_str(&format!("rgb({red} {green} {blue} / {opacity})"));
        for (across, down) in all {
            let [(x, y), (far_x, far_y)] = [self.pixel((across.start, down.start)), self.pixel((across.end, down.end))];
            if x != far_x && y != far_y {
                self.context.fill_rect(x.into(), y.into(), (far_x - x).into(), (far_y - y).into());
            }
        }
    }

    fn text(&self, text: &str, (x, y): (f64, f64), anchor: HPos) -> Drawn {
        let font = ("system-ui, sans-serif", 12.0 * self.density).into_font();
        let style = font.color(&self.colour(Colour("muted"))).pos(Pos::new(anchor, VPos::Center));
        self.area.draw_text(text, &style, ((x * self.density) as i32, (y * self.density) as i32))
    }

    /// The device pixel of a point, kept between the plot's sides.
    fn pixel(&self, (x, y): (f64, f64)) -> (i32, i32) {
        let columns = self.frame.columns();
        ((x.clamp(columns.start, columns.end) * self.density + 0.5) as i32, (y * self.density + 0.5) as i32)
    }

    fn colour(&self, colour: Colour) -> RGBColor {
        let hex = self.theme.get_property_value(&format!("--{}", colour.0)).unwrap_or_default();
        let [_, red, green, blue] =
            u32::from_str_radix(hex.trim().trim_start_matches('#'), 16).unwrap_or(0).to_be_bytes();
        RGBColor(red, green, blue)
    }
}

fn blend([low, middle, high]: [RGBColor; 3], share: f64) -> RGBColor {
    let share = share * 2.0;
    let (from, to, share) = if share < 1.0 { (low, middle, share) } else { (middle, high, share - 1.0) };
    let mix = |a: u8, b: u8| (f64::from(a) + (f64::from(b) - f64::from(a)) * share) as u8;
    RGBColor(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2))
}
