// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * A Pi's header and what is wired to it, for a QEMU guest: a GPIO chip, SPI0 and I2C1.
 * The character devices above them are the stock kernel's.
 *
 *   /proc/header/wires     read: a struct record, then its bytes, for all that has happened
 *   /proc/header/switch    write "PIN 1" to close a switch to ground, or "PIN 0" to open it
 *   /proc/header/gauge     read and write: the 256 registers of the I2C device at 0x57
 */
#include <linux/delay.h>
#include <linux/gpio/driver.h>
#include <linux/i2c.h>
#include <linux/irq.h>
#include <linux/module.h>
#include <linux/platform_device.h>
#include <linux/proc_fs.h>
#include <linux/spi/spi.h>
#include <linux/uaccess.h>
#include <linux/vmalloc.h>

#define PINS 54
#define CHIP "pinctrl-bcm2835" /* the label that yotbox looks for, and the driver in its udev rule */
#define PANEL_ADDRESS 0x3c
#define GAUGE_ADDRESS 0x57
#define I2C_HZ 400000
#define LOG_SIZE (64 << 20)

/* The log */

enum kind { PIN, SPI, I2C };

struct record {
	u64 nanoseconds;
	u16 kind;
	u16 where; /* the pin, the chip select or the address */
	u32 value; /* the pin's level, or the bus's clock rate */
	u32 length;
} __packed;

static u8 *log;
static size_t log_used;
static bool log_overflowed;
static DEFINE_SPINLOCK(log_lock);

static void record(enum kind kind, u16 where, u32 value, const void *bytes, u32 length)
{
	struct record entry = { ktime_get_ns(), kind, where, value, length };
	unsigned long flags;

	spin_lock_irqsave(&log_lock, flags);
	log_overflowed |= log_used + sizeof(entry) + length > LOG_SIZE;
	if (!log_overflowed) {
		memcpy(log + log_used, &entry, sizeof(entry));
		memcpy(log + log_used + sizeof(entry), bytes, length);
		log_used += sizeof(entry) + length;
	}
	spin_unlock_irqrestore(&log_lock, flags);
}

/* Sleep for as long as these bits would spend on the wire. */
static void take_time(u64 bits, u32 hertz)
{
	unsigned long microseconds = div_u64(bits * USEC_PER_SEC, hertz);

	if (microseconds < 30)
		udelay(microseconds);
	else
		usleep_range(microseconds, microseconds + 5);
}

/* GPIO */

enum level { FLOATING, LOW, HIGH };

static struct {
	enum level level, bias;
	bool is_output, output, grounded, unmasked;
	unsigned int trigger;
} pins[PINS];

static struct gpio_chip chip;

/* Work out the pin's level after a change, log it, and interrupt. A floating pin reads low. */
static int settle(unsigned int n)
{
	enum level was = pins[n].level, level = pins[n].bias;
	unsigned int edge;

	if (pins[n].is_output)
		level = pins[n].output ? HIGH : LOW;
	else if (pins[n].grounded)
		level = LOW;
	if (level == was)
		return 0;
	pins[n].level = level;
	record(PIN, n, level, "", 0);
	edge = level == HIGH ? IRQ_TYPE_EDGE_RISING : was == HIGH ? IRQ_TYPE_EDGE_FALLING : 0;
	if (pins[n].unmasked && pins[n].trigger & edge)
		generic_handle_domain_irq_safe(chip.irq.domain, n);
	return 0;
}

static int pin_get(struct gpio_chip *unused, unsigned int n)
{
	return pins[n].level == HIGH;
}

static void pin_set(struct gpio_chip *unused, unsigned int n, int value)
{
	pins[n].output = value;
	settle(n);
}

static int pin_get_direction(struct gpio_chip *unused, unsigned int n)
{
	return pins[n].is_output ? GPIO_LINE_DIRECTION_OUT : GPIO_LINE_DIRECTION_IN;
}

static int pin_make_input(struct gpio_chip *unused, unsigned int n)
{
	pins[n].is_output = false;
	return settle(n);
}

static int pin_make_output(struct gpio_chip *unused, unsigned int n, int value)
{
	pins[n].is_output = true;
	pins[n].output = value;
	return settle(n);
}

/* As in mainline's driver for the Pi, a freed pin becomes an input and keeps its bias. */
static void pin_free(struct gpio_chip *unused, unsigned int n)
{
	pin_make_input(&chip, n);
}

static int pin_configure(struct gpio_chip *unused, unsigned int n, unsigned long config)
{
	switch (pinconf_to_config_param(config)) {
	case PIN_CONFIG_BIAS_PULL_UP:
		pins[n].bias = HIGH;
		break;
	case PIN_CONFIG_BIAS_PULL_DOWN:
		pins[n].bias = LOW;
		break;
	case PIN_CONFIG_BIAS_DISABLE:
		pins[n].bias = FLOATING;
		break;
	default:
		return -ENOTSUPP;
	}
	return settle(n);
}

static void irq_ack(struct irq_data *irq)
{
}

static void irq_mask(struct irq_data *irq)
{
	pins[irq->hwirq].unmasked = false;
	gpiochip_disable_irq(&chip, irq->hwirq);
}

static void irq_unmask(struct irq_data *irq)
{
	gpiochip_enable_irq(&chip, irq->hwirq);
	pins[irq->hwirq].unmasked = true;
}

static int irq_set_trigger(struct irq_data *irq, unsigned int trigger)
{
	pins[irq->hwirq].trigger = trigger;
	return 0;
}

static const struct irq_chip interrupts = {
	.name = "header",
	.irq_ack = irq_ack,
	.irq_mask = irq_mask,
	.irq_unmask = irq_unmask,
	.irq_set_type = irq_set_trigger,
	.flags = IRQCHIP_IMMUTABLE,
	GPIOCHIP_IRQ_RESOURCE_HELPERS,
};

static int add_gpio(struct platform_device *device)
{
	chip = (struct gpio_chip){
		.label = CHIP,
		.parent = &device->dev,
		.owner = THIS_MODULE,
		.base = -1,
		.ngpio = PINS,
		.get = pin_get,
		.set = pin_set,
		.get_direction = pin_get_direction,
		.direction_input = pin_make_input,
		.direction_output = pin_make_output,
		.set_config = pin_configure,
		.free = pin_free,
		.irq.handler = handle_edge_irq,
	};
	gpio_irq_chip_set_chip(&chip.irq, &interrupts);
	return devm_gpiochip_add_data(&device->dev, &chip, NULL);
}

static struct platform_driver gpio_driver = { .probe = add_gpio, .driver.name = CHIP };

/* SPI */

static int spi_send(struct spi_controller *bus, struct spi_device *device, struct spi_transfer *t)
{
	record(SPI, device->chip_select, t->speed_hz, t->tx_buf, t->tx_buf ? t->len : 0);
	take_time(8ull * t->len, t->speed_hz);
	return 0;
}

static int add_spi(struct device *parent)
{
	/* spidev binds to this name. */
	struct spi_board_info panel = { .modalias = "dh2228fv", .max_speed_hz = 125000000 };
	struct spi_controller *bus = spi_alloc_master(parent, 0);

	if (!bus)
		return -ENOMEM;
	bus->bus_num = 0;
	bus->num_chipselect = 1;
	bus->mode_bits = SPI_CPOL | SPI_CPHA;
	bus->transfer_one = spi_send;
	return spi_register_controller(bus) ?: spi_new_device(bus, &panel) ? 0 : -ENODEV;
}

/* I2C */

static u8 gauge[256];
static u8 gauge_register;

/* A write's first byte selects a register. Every other byte moves on to the next. */
static void gauge_exchange(struct i2c_msg *message)
{
	int i;

	for (i = 0; i < message->len; i++) {
		if (message->flags & I2C_M_RD)
			message->buf[i] = gauge[gauge_register++];
		else if (i == 0)
			gauge_register = message->buf[i];
		else
			gauge[gauge_register++] = message->buf[i];
	}
}

static int i2c_exchange(struct i2c_adapter *bus, struct i2c_msg *messages, int count)
{
	struct i2c_msg *message;

	for (message = messages; message < messages + count; message++) {
		if (message->addr == GAUGE_ADDRESS)
			gauge_exchange(message);
		else if (message->addr != PANEL_ADDRESS)
			return -EREMOTEIO;
		record(I2C, message->addr, I2C_HZ, message->buf, message->len);
		take_time(9ull * (message->len + 1), I2C_HZ);
	}
	return count;
}

static u32 i2c_abilities(struct i2c_adapter *bus)
{
	return I2C_FUNC_I2C | I2C_FUNC_SMBUS_EMUL;
}

static const struct i2c_algorithm i2c_methods = {
	.master_xfer = i2c_exchange,
	.functionality = i2c_abilities,
};
static struct i2c_adapter i2c_bus = {
	.owner = THIS_MODULE, .name = "header", .algo = &i2c_methods, .nr = 1,
};

/* The files in /proc */

static ssize_t wires_read(struct file *file, char __user *to, size_t count, loff_t *offset)
{
	if (log_overflowed)
		return -EOVERFLOW;
	return simple_read_from_buffer(to, count, offset, log, READ_ONCE(log_used));
}

static ssize_t switch_write(struct file *file, const char __user *from, size_t count, loff_t *offset)
{
	char text[16] = "";
	unsigned int n, closed;

	if (count >= sizeof(text) || copy_from_user(text, from, count) ||
	    sscanf(text, "%u %u", &n, &closed) != 2 || n >= PINS)
		return -EINVAL;
	pins[n].grounded = closed;
	settle(n);
	return count;
}

static ssize_t gauge_read(struct file *file, char __user *to, size_t count, loff_t *offset)
{
	return simple_read_from_buffer(to, count, offset, gauge, sizeof(gauge));
}

static ssize_t gauge_write(struct file *file, const char __user *from, size_t count, loff_t *offset)
{
	return simple_write_to_buffer(gauge, sizeof(gauge), offset, from, count) ?: -ENOSPC;
}

static const struct proc_ops wires_file = { .proc_read = wires_read, .proc_lseek = default_llseek };
static const struct proc_ops switch_file = { .proc_write = switch_write, .proc_lseek = noop_llseek };
static const struct proc_ops gauge_file = {
	.proc_read = gauge_read, .proc_write = gauge_write, .proc_lseek = default_llseek,
};

static int __init add_header(void)
{
	struct proc_dir_entry *folder = proc_mkdir("header", NULL);
	struct platform_device *gpio, *buses;

	log = vmalloc(LOG_SIZE);
	if (!log || !folder)
		return -ENOMEM;
	proc_create("wires", 0400, folder, &wires_file);
	proc_create("switch", 0200, folder, &switch_file);
	proc_create("gauge", 0600, folder, &gauge_file);
	proc_symlink("device-tree", NULL, "/srv/device-tree"); /* an x86 has none */

	gpio = platform_device_register_simple(CHIP, PLATFORM_DEVID_NONE, NULL, 0);
	buses = platform_device_register_simple("header-buses", PLATFORM_DEVID_NONE, NULL, 0);
	if (IS_ERR(gpio) || IS_ERR(buses))
		return -ENODEV;
	i2c_bus.dev.parent = &buses->dev;
	return platform_driver_register(&gpio_driver) ?: add_spi(&buses->dev) ?:
	       i2c_add_numbered_adapter(&i2c_bus);
}

module_init(add_header);
MODULE_DESCRIPTION("A Raspberry Pi's header, for testing yotbox");
MODULE_LICENSE("Dual MIT/GPL");
